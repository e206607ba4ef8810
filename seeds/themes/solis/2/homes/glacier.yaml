frames:
  glacier:
    homes:
    - trouble: early-winter
      centrepiece: Wall of Years
      titles:
      - The Wolf Winter
      - What the Saws Let Out
      - The Year Nobody Mentions
      opening: Old winters lie stacked inside this glacier. Sawing deep for clearer ice, the cutters have opened the one that killed half their valley. It has climbed out in July, on four legs, and is gathering strength to kill the other half.
      signs:
      - Paw prints show <spot>, each with a little blizzard blowing in it.
      - Boiled bootlaces and bark bread are hidden <nook>, sixty years old and fresh.
      - A cutter crouches <spot>, plump yesterday, gnawing the handle of his saw.
      - One black block stands <spot>, burst open from the inside.
      clock:
      - A howl passes through, and all your rations turn to snow.
      - The meltwater stops. Down the valley, bells ring for help.
      - The Wolf Winter reaches the village, and the barley dies green.
      want:
        who: Forewoman Solveig
        text: Forewoman Solveig sits <spot>, her hands blackened. She made the cut. Put <foe> back in the ice, and a year’s takings are yours.
      foe:
        who: the Wolf Winter
        text: The Wolf Winter paces <spot>, all ribs. Its breath leaves you a month starved. Any reminder of its old defeat drives it back.
      levers:
      - text: A survivor has kept a clay cuckoo whistle <nook>. That call announced the thaw. Sound it, and <foe> will retreat into the ice.
        rumour: An old man whistles like a cuckoo at <where> every spring, and then weeps.
      - text: The famine’s last loaf is preserved <nook>. Every household passed it on uneaten. Offer it, while starving yourself, and <foe> must lie down beaten.
        rumour: There is bread at <where> that went round the whole village and came back.
      secrets:
      - text: A list, hidden <nook> by <want>, names villagers locked out to die that winter. They live on inside <foe>, and would be refrozen awake.
        rumour: The old people carried one page to <where>, and never discuss the numbers.
      - text: A water warden kneels <spot> with her measurements. The glacier is dying, and three rivers with it. One month of <foe> would restore it.
        rumour: A lowlander at <where> laughed aloud when the snow began.
      wandering: The famine’s dead follow the tracks of <foe>, holding out empty bowls.
      beyond: The famine’s survivors sheltered here, and kept a token of the day when <foe> lost its grip on them.
