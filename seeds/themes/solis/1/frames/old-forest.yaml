frames:
  old-forest:
    scale: region
    setting: forest
    biomes: []
    names:
    - The Uncut Wood
    - Three Days of Shade
    - Where the Axes Stop
    openings:
    - This forest has never been felled. It is three days across, and noon under its branches looks like evening.
    - Every tale of a child sent into the woods means this forest. Some of the children are still walking.
    - Two kingdoms claim this forest on their maps. Its few villages pay their taxes to the trees.
    words:
      worker: a charcoal burner
      horn: a birch-bark trumpet
      food: a comb of wild honey
      garb: a royal forester's lynx cloak
      tool: a felling axe
      light: a pine-knot torch
      animal: a hedgehog in a basket
    feature:
    - name: Charcoal Hearths
      text: Turf mounds smoulder in a clearing. The burners talk across miles in smoke, and their blanket hangs ready.
      spot: beside the burners' hut
      nook: under a stack of cordwood
      ploy: Signal a lie about <foe>, and the whole forest will act on it. The burners never warm a liar twice.
      props: [fire, hut, logs]
      outer: true
    - name: Rag Tree
      text: Thousands of rags hang from one lime, each holding somebody's trouble. Tie one on, and leave yours here.
      spot: under the outermost branches
      nook: in a cleft of the trunk
      ploy: Untie a bad back and knot it onto <foe>. Whoever carries the rag has the back until then.
      props: [tree, ropes]
      outer: true
    - name: Hen-Footed Hut
      text: A cottage broods on folded legs, its owner away. Scratch behind the porch, and it stands and turns round.
      spot: outside the bone fence
      nook: under the porch steps
      ploy: For a sack of grain, it will go and sit on <foe>. The witch will know who borrowed it.
      props: [hut, bones]
    - name: Bison Meadow
      text: The last wild cattle graze in a ring around their calves. Anyone who sits humbly is admitted.
      spot: beside the salt stone
      nook: in a ranger's hay rack
      ploy: Cry like a calf when <foe> comes near, and the herd will charge. They will never trust a human again.
      props: [hay, rocks]
    - name: Fallen Giant
      text: One toppled fir has opened an acre of sky. There, seeds sprout and wounds close within the hour.
      spot: among the foxgloves
      nook: under the upturned roots
      ploy: Sow brambles behind <foe>, and there is no going back that way. An hour's gardening here ages you noticeably.
      props: [logs, flowers]
      outer: true
    - name: Mushroom Ring
      text: White threads run from these toadstools to every root. Eat one, and you feel each footstep in the forest.
      spot: on the leaf mould
      nook: inside a hollow stump
      ploy: Once you know which footsteps belong to <foe>, nothing can surprise you today. You also feel every axe.
      props: [mushrooms, tree]
    - name: Beaver Dam
      text: A dam holds back a mile of black water. The beavers fell trees to order, for payment in apples.
      spot: on the chip-strewn bank
      nook: in an abandoned lodge
      ploy: They can drop a pine across any path that <foe> takes. The forest will blame you, and move its roots accordingly.
      props: [logs, pool]
      outer: true
    - name: Swallowed Village
      text: Birches grow through every house. Light a stove, and the street looks lived in until the fire dies.
      spot: by the village well
      nook: in a cold bread oven
      ploy: Let <foe> walk into a welcoming village and relax. When the embers fade, its people beg you for one more log.
      props: [hut, tree, well]
    danger:
    - name: Widowmaker Stand
      text: Dead limbs hang in the crowns, and others stand speared in the earth. A cough can bring one down.
      spot: under a leaning boulder
      nook: beneath the biggest hanging limb
      ploy: Blow a horn when <foe> is halfway through. You must be inside the stand for it to carry.
      props: [tree, spikes, rocks]
      outer: true
    - name: Leshy's Round
      text: The same split birch keeps going by. Walkers circle until they drop, unless they swap their shoes over.
      spot: on the boundary mound
      nook: in the split birch
      ploy: Lead <foe> in, change shoes and stroll out. The lord of the wood takes one of your names as toll.
      props: [tree, stones]
    - name: Bear Trees
      text: Claw marks score the pines, far overhead. Two cubs want to play, and their mother mauls anyone who does.
      spot: on the beekeepers' high platform
      nook: in the den mouth
      ploy: Smear honey where <foe> will brush it, and the cubs will follow. You have to pass their mother to get some.
      props: [tree, hives]
      outer: true
    - name: Calling Hollow
      text: A voice among the firs calls your name, in distress. Whoever answers loses their own voice to it.
      spot: behind a wayside cross
      nook: down where the voice is
      ploy: Teach it to call <foe>, who is bound to shout back. Teaching means speaking to it, so one of you goes dumb.
      props: [tree, pit]
    - name: Ant Cities
      text: Needle heaps stand taller than cottages, around a very clean elk. Step on a road, and the citizens come.
      spot: inside a ring of ashes
      nook: between the elk's ribs
      ploy: Lay a line of sugar to wherever <foe> rests. They will find the rest of your provisions on the way.
      props: [nest, bones]
      outer: true
    - name: Yew Dark
      text: No light enters here, and nothing grows below. The air smells sweet, and those who rest never rise.
      spot: at the sunlit edge
      nook: among the sleepers' bones
      ploy: Agree to talk with <foe> here, sitting down. Hold a thorn in your fist, and hope to outlast.
      props: [tree, bones]
    - name: Windthrow
      text: A storm has piled trunks like spillikins, all bent and ticking. Shift one, and another springs.
      spot: on a broad stump
      nook: deep under the crossed trunks
      ploy: Cut the right sapling, and <foe> will be thrown into the next valley's brambles. Two saplings look right.
      props: [logs, spikes]
      outer: true
    - name: Drowning Pool
      text: Wreaths float on a pool, and wet hair hangs from the willow. Whoever takes an offered hand goes under.
      spot: on the wormwood bank
      nook: in the willow's fork
      ploy: The drowned girls would dance <foe> to exhaustion. They ask for the name of someone who jilted you, and will use it.
      props: [pool, tree, flowers]
    opportunity:
    - name: Robbers' Oak
      text: The band hanged long ago, but their rope ladder remains. Trust every other rung, and you reach <treasure>.
      spot: beside the old fire pit
      nook: in the lookout's barrel
      props: [tree, ladder, fire]
      outer: true
    - name: Fern Glade
      text: One fern flowers at midnight, while horrors shriek behind you. Keep from turning round, and it lights up <treasure>.
      spot: within a scratched circle
      nook: under the tallest fronds
      props: [flowers, reeds]
    - name: Sugar Ruin
      text: Rain has melted a cottage down to its oven. Somebody small, and not superstitious, could crawl in after <treasure>.
      spot: on the sticky lawn
      nook: in a child-sized cage
      props: [furnace, cage, rubble]
      outer: true
    - name: Locked Stags
      text: Two stags kneel with antlers locked, starving. Saw them free, and dodge, and from the tangle drops <treasure>.
      spot: on the trampled turf
      nook: behind a thrashed holly
      props: [tree, bones]
    - name: Wayside Shrine
      text: A wooden god is disappearing under moss. Scrape his face clean and meet his eye, and he relinquishes <treasure>.
      spot: before the shrine
      nook: under the shingled roof
      props: [statue, altar]
      outer: true
    - name: Mossy Knight
      text: A knight sleeps against a beech, with roots through his armour. Take on his errand, and he bequeaths <treasure>.
      spot: beside his grazing horse
      nook: in a green saddlebag
      props: [tree, statue]
    - name: Truffle Ground
      text: Wild pigs dig everywhere except one patch. Beneath it lie a wasps' nest, a murdered pedlar and <treasure>.
      spot: under the hazels
      nook: in a swineherd's shelter
      props: [pit, tree, hut]
      outer: true
    - name: Firebird's Perch
      text: One treetop glows all night, its bark scorching. Climb with wet hands while the bird feeds, to steal <treasure>.
      spot: among the scorched ferns
      nook: under a fallen bough
      props: [tree, nest, fire]
    normal:
    - A deer track, through bracken over your head.
    - Old axe blazes, healed into the shapes of eyes.
    - A sunken lane, roofed with roots.
    - A line of white pebbles, dropped at a child's stride.
    - A log road, each log softer than the last.
    - A brook to wade, brown as tea.
    - Three miles of beeches, like walking through a cathedral.
    - A ride where the birds stop singing as you pass.
    blocked:
    - text: Blackthorn has grown a mile thick. Hack through with the billhook (<at>), or crawl and let the scratches fester.
      key: A hedger's billhook has been left in a stump, now sprouting.
    - text: A ravine cuts the track. Throw down the comb that becomes a bridge (<at>), or climb for two turns.
      key: A wooden comb, carved like a bridge, is tangled in some ivy.
    - text: The trees close ranks against strangers. Offer bread and salt (<at>), or be whipped raw by branches.
      key: Bread and salt are tied up in an embroidered towel.
    - text: Wolves lie across the path, watching. Ring the horse bells (<at>), or give them all your meat.
      key: A collar of sleigh bells hangs from a branch, without its horse.
    - text: The paths here shuffle themselves. Follow the rolling ball of yarn (<at>), or come out at nightfall, famished.
      key: A ball of red yarn nudges your foot, eager to be off.
    - text: Snowmelt has drowned the ford. Launch the dugout (<at>), or swim among tumbling logs.
      key: What seems a mossy log is a dugout, with a paddle inside.
    hidden:
    - text: A honey hunters' road, pegged through the treetops.
      clue: Wooden pegs climb one trunk, starting well above head height.
    - text: A tunnel through a fallen trunk, a furlong from end to end.
      clue: A fox enters a log, and its bark echoes for ages.
    - text: An outlaws' path, screened by young firs planted in tubs.
      clue: One fir tree has handles.
    - text: A trail marked in foxfire, which shows only with all lights out.
      clue: A rotten stick glows faintly, whittled to a point.
    - text: An elk road, entered by walking backwards between two rowans.
      clue: Hoofprints back up to a pair of rowans, and stop.
    - text: A dry stream bed, under years of drifted leaves.
      clue: Leaves sink in a winding line, as if over a ditch.
    entrances:
    - Ask the forest's permission aloud, bareheaded, and a gap appears in the boundary thorns.
    - Raftsmen come down the river at dawn, and will land anyone who can jump.
    - A great elm falls early in the clock, bridging the border ditch.
    extras:
    - An old woman rests <spot> beside an enormous bundle of sticks. Carry it a mile, and every animal here owes you civility.
    - The elder-wood pipe hidden <nook> grew from a grave. Played in any company, it names whoever there has killed.
    - Two children sit <spot>, sure that their father will be back soon. They have been here long enough to know every path.
    - A wooden doll has been tucked <nook>. Fed a crumb, it does one night's impossible chore.
    - A girl sits <spot>, silently knitting nettles, watched by six swans. She would be glad of anyone with gloves.
    wandering:
    - An elk steps across the path, and goes on passing for some time.
    - A tree that was on your left is keeping pace with you.
    - A woodcutter sits with his axe, waiting for a pine's permission.
    - Mushroom pickers call to each other, and one voice too many replies.
    - A bear in the rags of a dancing costume bows, and waits.
    - A youngest son asks the way, and offers half his last crust.
    home:
      trouble: werewolf
      titles:
      - Grandmother's Turn
      - The Forest's Wolf
      - Seven Years and Then Some
      opening: This forest lets one village stay, provided that one villager serves as its wolf each full moon and keeps out strangers. Dobrava has served for fifty years. Now her memory is going, and she no longer knows who the strangers are.
      signs:
      - A woodcutter's door stands <spot>, torn off. He was her godson.
      - "Notes are hidden <nook>, in shaky writing: \"Stoyan is your son. Do not bite.\""
      - Paw prints circle <spot>, like someone who has forgotten what she came for.
      - Villagers have hung their unwashed shirts <spot>, to remind her of their smell.
      clock:
      - A cracked howl goes up, and breaks off, puzzled.
      - The village bell rings, and is answered from very close by.
      - She clears the village of strangers. Then she looks for everyone.
      want:
        who: Stoyan
        text: Stoyan sits <spot>, his arm in splints, with a silver knife he cannot use. He offers his hives for bringing <foe> home alive.
      foe:
        who: Grandmother Dobrava
        text: Grandmother Dobrava prowls <spot>, white-muzzled, quick enough to kill. She remembers nothing recent and everything old, and would yield her post to a successor.
      levers:
      - text: Her late husband's fiddle is stored <nook>. Scrape out their wedding dance, however badly, and <foe> will stand up on two legs for it.
        rumour: The old fiddler's things were put away at <where>, because they made her cry.
      - text: The forest's wolfskin belt has been hidden <nook>. Buckle it on before <foe>, and she is relieved. Your term is seven years.
        rumour: Whoever should have taken over left something at <where>, and ran.
      secrets:
      - text: The village lot, hidden <nook> by <want>, fell on him thirty years ago. <foe> has served every term since, so that he need not.
        rumour: Stoyan goes to <where> each seventh year, and comes back unable to look at anyone.
      - text: A timber merchant waits <spot> with two hundred axemen. Only fear of <foe> holds them back, and no successor will be half as terrible.
        rumour: Somebody near <where> keeps asking after the old lady's health.
      wandering: A little girl carries soup to <foe>, certain of being recognised.
      beyond: In her clearer days <foe> came here to think, and made arrangements for the time when she would not know her own.
