frames:
  lighthouse:
    homes:
    - trouble: the-drowned-return
      centrepiece: Lamp Room
      titles:
      - All Hands Ashore
      - The Light They Steered By
      - Odile Keeps the Lamp
      opening: A lighthouse blazes over miles of cracked mud. The sea left fifty years ago, but Keeper Odile keeps the lamp lit, and the drowned have finally walked in to answer her. At dawn their captain will carry off both flame and keeper.
      signs:
      - Flying fish lie <spot> among the moths, drawn by the same light.
      - A drowned sailor stands <spot>, warming his hands at a picture of a stove.
      - Chair legs are bundled <spot>. Odile has started burning the furniture.
      - A sodden kitbag is stowed <nook>, with presents for children now old.
      clock:
      - A hauling song starts, sung through mouthfuls of water.
      - The walls stream with brine, and every flame burns green.
      - The light goes out, and the drowned march Odile seawards.
      want:
        who: Keeper Odile
        text: Keeper Odile, eighty, stands <spot> with her boathook. Send <foe> to rest, and she gives you a prism that shows lost things’ way home.
      foe:
        who: Captain Marrack
        text: Captain Marrack drips <spot>, ringed by drowned sailors who hold objectors under. He would rest if he believed that the voyage was over.
      levers:
      - text: The bell of the drowned men’s ship is hidden <nook>. Ring eight bells, and <foe> must stand the crew down, their last watch ended.
        rumour: The drowned all turn their heads when anything clinks near <where>.
      - text: A harbourmaster left his register <nook>. Enter the lost ship as safely arrived, and <foe> will sign, pay off his men and sleep.
        rumour: The harbourmaster carried one unfinished book to <where> on the day he retired.
      secrets:
      - text: A drowned boy in one red mitten lingers <spot>, shy of going further. He is Odile’s brother, and will vanish when the crew does.
        rumour: Odile knits one red mitten every winter. Its fellow was seen near <where>.
      - text: A log page, torn out by <want>, lies <nook>. She went dancing, the lamp failed, and these sailors drowned. They have never been told.
        rumour: One night is missing from the log, and Odile turns pale near <where>.
      wandering: A drowned leadsman sounds the dry floor, calling the depths back to <foe>.
      beyond: Salvagers brought the harbour’s last effects here, and something among them could end the voyage of <foe>. Wet footprints have got here first.
