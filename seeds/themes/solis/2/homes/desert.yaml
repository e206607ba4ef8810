frames:
  desert:
    homes:
    - trouble: basilisk
      titles:
      - The Rain Watcher
      - Every Grain a Raindrop
      - Shut Your Eyes and Wait
      opening: All the sand in this desert was once rain. A basilisk here loves showers, and looks up eagerly at each one, turning every drop to stone. Seven cities lie under the result. Now the greatest storm in a century is heading for the last oasis.
      signs:
      - A grey stone rainbow has fallen <spot>, and broken in three.
      - A pouch of sand, left <nook>, proves to be all tiny teardrop shapes.
      - One small cloud lies <spot>, solid pumice, with a goat’s legs underneath.
      - A clawed track dances in circles <spot>, where something smelled rain.
      clock:
      - Thunder mutters, and something far off chirps with joy.
      - The first drops fall, and rattle.
      - The whole storm comes down as stone. Eight cities lie buried.
      want:
        who: Rain-Caller Dassin
        text: Rain-Caller Dassin stands <spot>, unable to dismiss the storm she summoned. She offers a never-empty waterskin if <foe> can be kept from seeing it.
      foe:
        who: the Old Basilisk
        text: The Old Basilisk awaits the rain <spot>, petrifying whoever interrupts. It longs to get wet, and would gladly be shown how.
      levers:
      - text: An old goatherd who once felt rain waits <spot>. Lead her, blindfolded, to tell <foe> that rain is best enjoyed with eyes shut.
        rumour: A goatherd at <where> keeps showing everyone the proper way to be rained on.
      - text: A queen’s parasol is stowed <nook>, painted inside with rain. Hold it over <foe>, from behind, and the real storm can fall unseen.
        rumour: The seventh city’s last invention was carried as far as <where>.
      secrets:
      - text: A pale messenger waits <spot>. Thousands live on in the buried cities. Stone rain never hurt them, but real water will flood their streets.
        rumour: Somebody very pale has come up at <where>, asking about the clouds.
      - text: A bargain, hidden <nook> by <want>, sells the new farmland to a foreign prince. If it rains, the nomads lose their desert.
        rumour: The rain-caller met men with measuring ropes near <where>.
      wandering: Gazelles stream past, away from <foe>, one with a stone ear.
      beyond: Refugees from the last city settled here. They worked out too late what <foe> wanted, and handed down what to do about it.
