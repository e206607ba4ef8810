troubles:
  swarm:
    signs:
    - Straw hives stand <spot>, all turned to face the same way.
    - Honeycomb has been built <nook>, sweet for anyone with a slow, steady hand.
    - A keeper’s smoker is stowed <nook>, good for three more puffs.
    - Bees dance <spot>, giving one another very exact directions to you.
    - A mouse lies <nook>, stung to death and perfectly embalmed in wax.
    - Pollen has drifted <spot>, ankle deep, and holds every footprint.
    - Folded <nook> is a bee veil, with one small hole in it.
    - Evicted drones huddle <spot>, and will follow anyone who has sugar.
    - Pots and spoons lie <spot>, where people tried to drum the swarm down.
    - A jug of mead is fermenting <nook>. It hums when danger is near.
    - A pedlar sits <spot>, bearded with bees, asking you softly not to sneeze.
    - Vinegar and sliced onions are laid out <spot>, for treating stings.
    - Tucked <nook> is royal jelly. One taste makes people inclined to obey you.
    - Dead wasps are lined up <spot>, as a warning to other wasps.
    - A wax copy of <tool> stands <spot>, correct to the last scratch.
    - "The keepers’ rhyme is hidden <nook>: walk slow, wear white, and never lie."
    spread:
    - Scout bees measured this place, in case <foe> made a move necessary, and waxed over several things worth having.
    - The keepers wintered their hives here in happier days, before the trouble with <foe>, and their gear was never fetched away.
    - All yesterday bees flew here from <foe>, in a line as straight as a ruler. They arrived laden and left empty.
    - Honey ran through this place when the trouble reached <want>. People stuck fast, and escaped by leaving their coats.
    - Part of the swarm veered away from <foe> and hung here for a day, guarding something that it could not carry off.
    - Someone who knew what would happen to <want> began preparing a refuge for the bees here, and was interrupted.
    wandering:
    - One exhausted bee lands on your sleeve. Her sisters will remember what you do.
    - A honey thief, swollen past recognition, asks you to lead him home.
    - Veiled keepers walk by in slow procession, ringing a pan.
    - A badger, sticky to the shoulders, is leaving at speed with company.
    plots:
    - titles:
      - Telling the Bees
      - The Keeper’s Clothes
      - Nobody Told Them
      avoid: [catacombs, desert, glacier, mint, mountain-pass, saltmine, sea-caves]
      opening: When a beekeeper dies, the bees must be told. Nobody told them here. They have filled her empty clothes, and go about asking where she is.
      clock:
      - The humming shapes itself into a woman’s name.
      - Bees begin searching inside people’s mouths.
      - The swarm concludes it was murder, and attacks everyone for miles.
      want:
        who: Rasa
        text: Rasa, the keeper’s daughter, sits <spot>, unable to say it aloud. She offers the year’s honey to whoever can make <foe> understand.
      foe:
        who: the Veiled Woman
        text: The Veiled Woman walks <spot>, all bees, stinging bearers of bad news. She would believe a solemn rite, or the smell of death.
      levers:
      - text: Black ribbon and a key wait <nook>, for the rite. Tie the ribbon on <foe>, knock thrice with the key, and tell her plainly.
        rumour: The daughter set out with ribbon, but lost her nerve at <where>.
      - text: The pillow on which the keeper died is hidden <nook>. Carry it to <foe>, and hold still while the bees smell it and understand.
        rumour: Bedding was taken to <where> by night, sealed up against insects.
      secrets:
      - text: The keeper’s old husband sits <spot>, his memory gone. Each evening <foe> holds his hand, and he thinks that his wife is alive.
        rumour: An old man at <where> says that his wife has grown quiet, but warmer.
      - text: <want> has hidden a single sting <nook>. It killed the keeper. The bees will ask how she died, and starve themselves if told.
        rumour: The daughter took something tiny from her mother’s neck, and carried it to <where>.
      wandering: A wax child, made by <foe> from memory, totters after you.
      beyond: The keeper was laid out here, where bees seldom come, and the means of breaking it to <foe> never left.
    - titles:
      - Long Live the Queen
      - His Majesty the Carter
      - A Crown That Stings
      avoid: [catacombs, desert, glacier, hollow-tree, saltmine, sea-caves, skerries]
      opening: Eighty thousand queenless bees have elected a passing carter here. They adore him, but he has laid no eggs, and bees smother a queen who fails.
      clock:
      - The humming takes on an expectant note.
      - The swarm draws close round its queen, and grows warm.
      - The carter is smothered. The bees start considering you.
      want:
        who: Cadwal
        text: Cadwal the carter sits enthroned <spot>, mantled in bees. Through closed teeth, he offers horse and cart for the true queen, held by <foe>.
      foe:
        who: Breeder Malouf
        text: Breeder Malouf lounges <spot>, the queen bee caged in her hat, loosing hornets at callers. She covets rarities, and her hornets cannot stand smoke.
      levers:
      - text: A bumblebee, gilded by some joker, dozes <nook>. Call it the Imperial Golden, and <foe> will swap her queen at once.
        rumour: A sign painter was giggling at <where>, over something very small.
      - text: Dried puffballs are stored <nook>. Burned near <foe>, they put hornets to sleep in a moment, and people in two, so hold your breath.
        rumour: A keeper lit her pipe at <where>, and woke on Thursday.
      secrets:
      - text: Blackened comb lies <nook>, hidden by a frightened keeper. The queen carries a plague. Taken from <foe> and restored, she will infect every hive.
        rumour: A man burned six of his own hives near <where>, crying as he did it.
      - text: A bee-dance teacher sits <spot>, translating. The swarm paid <foe> to remove their tyrant queen. They would rather die than have her back.
        rumour: A woman waggles at the bees near <where>, and gets answers.
      wandering: Bees labour past with a sugar lump, a tribute for <want>.
      beyond: After taking the queen, <foe> hurried through here, and overlooked something that she would be quite unable to resist.
    - titles:
      - The Sweetest Days
      - Honey for Strangers
      - What the Bees Took
      avoid: [catacombs, desert, glacier, mountain-pass, saltmine, sea-caves]
      opening: Bees hived here have been taught to gather happy memories instead of nectar. The honey sells for a fortune, and some neighbours no longer know their own children.
      clock:
      - Something brushes your ear, and a birthday is gone.
      - Jars clink as the harvest is loaded for the city.
      - The honey is sold. Strangers will eat those lives on toast.
      want:
        who: Yevgenia
        text: Yevgenia stands <spot>, wearing a wedding ring that she cannot explain. She offers it to whoever gets the stolen memories back from <foe>.
      foe:
        who: Beemaster Corvin
        text: Beemaster Corvin labels jars <spot>. At his whistle, bees steal your reason for coming. Richer memories would lure them. His own would shame him.
      levers:
      - text: A centenarian sits <spot>, happy all her life and willing to spend it. Carry her near <foe>, and every bee will desert him.
        rumour: The bees are kept from <where> by netting, behind which somebody is laughing.
      - text: The very first jar is hidden <nook>, labelled Mine. One spoonful reminds <foe> of his dead daughter, and he will return every jar.
        rumour: The beemaster avoids going to <where>, and cannot tell you why.
      secrets:
      - text: Mourning clothes marked for <want> are folded <nook>. She begged <foe> to take the memories. Her husband and sons all drowned.
        rumour: That woman with the ring once went to <where> in black, and came back humming.
      - text: A nurse waits <spot> for her order. She spoons the honey to dying paupers who never had one good day of their own.
        rumour: A hospital cart calls at <where>, and its driver will not discuss the load.
      wandering: A man harvested by <foe> asks whether this little girl is anybody’s.
      beyond: One taste of the happiness hidden here would ruin <foe>, who keeps himself and his bees well away.
