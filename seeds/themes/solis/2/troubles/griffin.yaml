troubles:
  griffin:
    signs:
    - A golden feather as long as an arm lies <spot>.
    - Half a horse has been put by for later <spot>.
    - A coughed-up pellet has been stowed <nook>, all horseshoes and harness buckles.
    - "Tracks cross each other <spot>: eagle in front, lion behind."
    - An iron post <spot> has had claws sharpened on it, and hangs in ribbons.
    - Tawny down is stuffed <nook>. A pocketful keeps you warm all night.
    - One sheep stands <spot>, flown in from miles away and thinking it over.
    - The shed talon lying <nook> would make a very good sickle.
    - Sparrows gather <spot>, bowing in the direction that something large went.
    - Someone has left a knight’s helmet <nook>, opened like a boiled egg.
    - Bedding is heaped <spot>, woven from stolen washing, fence rails and gold thread.
    - A tick is tethered <nook>, so full of griffin blood that it floats.
    - Laid out <spot> is a dead wolf, evidently meant as a present.
    - Notes in a birdwatcher’s book <nook> end with the word Magnificent.
    - Hiding <spot>, a carthorse tries hard to look like furniture.
    - Cats sit in a ring <spot>, worshipping a tuft of tail.
    spread:
    - Golden feathers blow from here all the way to <want>, and a griffin drops a good deal of what it picks up.
    - People ran in here when the screaming began near <foe>, and ran out again without their belongings.
    - Claw marks show that a griffin tried this place for a nest, some days before the trouble with <foe> started.
    - Lately this place smells of lion. Whatever happened to <want> began hereabouts, and the tracks are fresh enough to read.
    - Hunters on the trail of <foe> made this place their camp, until something with wings came to see what was cooking.
    - A griffin used this place as a larder before the trouble with <foe>, and left whatever it could not digest, such as valuables.
    wandering:
    - A feather merchant follows the droppings, and will pay you to go first.
    - Three horses tiptoe past, with sacking tied over their hooves.
    - A falconer with one enormous glove is certain that the principle is the same.
    - Crows trail you hopefully, having learned what happens to people who come this way.
    plots:
    - titles: [The Stolen Egg, A Hammer and a Shell, What the Griffin Lost]
      avoid: [abbey, catacombs, mint, saltmine]
      opening: A griffin has nested here, and her egg has been stolen. She will take the place apart to find it, and then start on the neighbours.
      clock:
      - Something screams, and something heavy is thrown a long way.
      - A tapping begins, small and steady, and carries everywhere.
      - The egg hatches. The griffin hears, and kills the thief.
      want:
        who: the griffin
        text: The griffin crouches <spot>, sniffing everyone for eggshell. Whoever gets her egg back from <foe> unbroken may ride her once, anywhere.
      foe:
        who: Pask
        text: Pask, once <worker>, sits <spot>, starving, awaiting a buyer he has never met. He holds a hammer, and will smash the egg if rushed.
      levers:
      - text: The buyer has fled, leaving <garb> <nook>. It was to be the signal. <foe> would hand the egg to anyone wearing it.
        rumour: An overdressed stranger saw one feather at <where>, and left in his underclothes.
      - text: Pask’s dinner, <food>, is stashed <nook>. <foe> has not eaten for two days, and would put down the hammer to take it.
        rumour: The thief had both arms full at <where>, so his dinner stayed behind.
      secrets:
      - text: <foe> has hidden a surgeon’s bill <nook>. Saving his wife will cost two hundred crowns. The egg would just cover it.
        rumour: Before the theft, a man sat at <where> counting the same six coins.
      - text: A shepherd waits <spot> with a dozen empty collars. She put <foe> up to it, and asks what you think two griffins will eat.
        rumour: Sheep bells ring near <where>, although there are no sheep left to wear them.
      wandering: A pedlar, shaken upside down by <want>, begs you to carry nothing round.
      beyond: The theft was planned here, badly. Among the things left lying about is one that would make <foe> lower his hammer.
    - titles: [The Wrong Mother, Hob’s Enormous Daughter, Love at First Sight]
      avoid: [abbey, catacombs, saltmine]
      opening: A calf-sized griffin chick has hatched here, and taken old Hob for its mother. The real one has searched the place once, and is coming back.
      clock:
      - The chick starts crying for food, like a rusty gate.
      - From a long way off, a far bigger voice answers.
      - The mother arrives, and carries Hob off as a kidnapper.
      want:
        who: Hob
        text: Hob, <worker> of seventy, huddles <spot>, bruised by affection. He offers his savings to anyone who gets <foe> away from here unhurt.
      foe:
        who: the chick
        text: The chick paces <spot>, peeping for Mother. It flattens anyone who smells of Hob. Food or a griffin’s call might change its loyalties.
      levers:
      - text: Hob’s lunch, <food>, is hidden <nook>. Whoever feeds it to <foe> becomes Mother instead, and is followed everywhere.
        rumour: The old man never got to eat his lunch. He put it down at <where>.
      - text: Somebody has sat on <horn> and left it <nook>. It now sounds like a griffin. <foe> would follow it anywhere; so would the mother.
        rumour: A griffin called from <where> yesterday, then coughed and said a rude word.
      secrets:
      - text: A showman sits <spot> with a net and five hundred crowns for <foe>. The mother would track it to his town.
        rumour: Posters are being painted at <where>, for an attraction nobody has caught yet.
      - text: Hidden <nook> are eggshell and a warming pan marked HOB. <want> stole the egg to sell. The mother will smell it on his savings.
        rumour: For six weeks somebody carried hot coals to <where>, and claimed it was for chilblains.
      wandering: A limping tinker, briefly mistaken for a worm by <foe>, wants compensation.
      beyond: Hob ran through here with <foe> at his heels, and something dropped in the chase could win the creature over.
    - titles: [By Right of Arms, The Griffin Rampant, Everything with Her Picture]
      avoid: [catacombs, mint, saltmine]
      opening: The griffin who posed for the duke’s crest believes she owns whatever bears it. She has brought it all here, including a baby in an embroidered blanket.
      clock:
      - A baby wails, and a huge voice attempts a lullaby.
      - Trumpets announce the duke’s crossbowmen, who are poor shots.
      - Wings thunder. The baby leaves for its first flying lesson.
      want:
        who: Nurse Ottoline
        text: Nurse Ottoline warms a bottle <spot>, scratched to the elbows. For the baby, safely parted from <foe>, she offers every secret the duke has.
      foe:
        who: the griffin
        text: The griffin, small and vain, poses <spot>, guarding spoons, flags and the baby. She maims thieves, but cannot resist a better likeness.
      levers:
      - text: An inn sign painter cowers <spot>. Steady his nerves, and <foe> would hold a pose for him, eyes front, for a whole turn.
        rumour: There is a smell of turpentine at <where>, and a sound of chattering teeth.
      - text: A hand mirror has been left <nook>. <foe> has never seen a portrait that moves, and would trade any one possession for it.
        rumour: The duchess’s dressing case burst open near <where>, and something there keeps flashing.
      secrets:
      - text: The duke’s real heir sleeps <spot>, in rags. <foe> has the nurse’s own baby, swapped for him. <want> begs you to say nothing.
        rumour: The nurse slips off to <where> with a second bottle.
      - text: The duke’s brother waits <spot>, offering to take the baby home. He embroidered the blanket, showed it to <foe>, and is next in line.
        rumour: A nobleman with pricked fingers is loitering at <where>, in no hurry at all.
      wandering: A footman, collected by <foe> for his crested buttons, is escaping in his shirt.
      beyond: Flying home overloaded, <foe> spilled part of her haul here, and with it something sure to appeal to her vanity.
