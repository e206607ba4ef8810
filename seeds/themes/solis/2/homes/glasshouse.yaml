frames:
  glasshouse:
    homes:
    - trouble: swarm
      titles:
      - The Bee Orchid
      - A Flower for Everyone
      - The False Queen
      opening: An orchid in this glasshouse learned to look like a queen bee, and the hives deserted to it. Then it learned to look like whomever you love. Its admirers forget to eat. Now it walks, robed in bees, and tonight it tries the town.
      signs:
      - A gardener lies <spot>, starved and smiling, holding out an empty watering can.
      - Shed petals are heaped <nook>, each a rough attempt at a face.
      - A true queen bee crawls <spot>, unfed, with one loyal attendant.
      - A burst flowerpot stands <spot>. Small, earthy footprints lead away.
      clock:
      - The air smells suddenly of someone you miss.
      - Bees batter the panes in thousands, and the glass starts cracking.
      - The orchid reaches town, where everyone forgets to eat.
      want:
        who: Beekeeper Thandeka
        text: Beekeeper Thandeka sits <spot>, eyes bandaged, nose plugged. She offers a comb that heals any wound for winning her bees back from <foe>.
      foe:
        who: the Orchid
        text: The Orchid sways <spot>, wearing your beloved’s face. Its bees sting the unadoring. It copies whatever is best loved nearby, and withers if hand-pollinated.
      levers:
      - text: A collector has hidden orchid pollen <nook>. Dust your lips and kiss <foe>, and it will wither. The hard part is letting go.
        rumour: The man who found the orchid left a snuffbox at <where>, just in case.
      - text: A fat old spaniel snores <spot>, adored by the entire staff. Carry him to <foe>, which will become a spaniel, and lose the bees.
        rumour: Even now, somebody remembers to take a dish of scraps to <where>.
      secrets:
      - text: A collector’s notebook, hidden <nook>, shows that the sap of <foe> cures marsh fever. It flows only while the flower is adored.
        rumour: The fever hospital keeps sending letters to <where>, and gets no reply.
      - text: A widowed gardener sits <spot>. He has no portrait of his wife except <foe>, and begs you to leave him that.
        rumour: An old gardener keeps trying to draw one face in the dust near <where>.
      wandering: Bees file past with drops of water for <foe>, their own brood starving.
      beyond: The orchid was nursed here after its voyage. Gardeners who escaped <foe> have fled back here, bringing something that might undo it.
