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
    - This forest has never been cleared. It is three days across, and noon under its branches looks like evening.
    - Every tale of a child sent into the woods means this forest. Some of the children are still walking.
    - Two kingdoms claim this forest on their maps. Its few villages pay their taxes to the trees.
    words:
      worker: a charcoal burner
      horn: a birch-bark trumpet
      food: a comb of wild honey
      garb: a royal forester’s lynx cloak
      tool: a felling axe
      light: a pine-knot torch
      animal: a hedgehog in a basket
    feature:
    - name: Charcoal Hearths
      text: Turf mounds smoulder in a clearing. The burners talk across miles in smoke, and their blanket hangs ready.
      spot: beside the burners’ hut
      nook: under a stack of cordwood
      ploy: Signal a lie about <foe>, and the whole forest will act on it. Once found out, you are welcome at no fire here.
      props: [fire, hut, logs]
      outer: true
    - name: Rag Tree
      text: Thousands of rags hang from one lime, each holding somebody’s trouble. Tie one on, and leave yours here.
      spot: under the outermost branches
      nook: in a cleft of the trunk
      ploy: Take the rag that holds a bad back, and tie it on <foe>, who will barely hobble. Until then the back is yours.
      props: [tree]
      outer: true
    - name: Hen-Footed Hut
      text: A witch’s cottage broods on folded legs, its owner away. Scratch behind the porch, and it stands, expecting food.
      spot: outside the bone fence
      nook: under the porch steps
      ploy: For a sack of grain, it will go and sit on <foe>. The witch will know who borrowed it.
      props: [hut, bones]
    - name: Bison Meadow
      text: The last wild cattle graze in a ring around their calves. Anyone who sits humbly is admitted.
      spot: beside the salt stone
      nook: in a ranger’s hay rack
      ploy: Bleat like a calf when <foe> comes after you, and the herd gives chase for miles. It never trusts a human again.
      props: [beast, manger]
    - name: Fallen Giant
      text: One toppled fir has opened an acre of sky. There, seeds sprout and wounds close within the hour.
      spot: among the foxgloves
      nook: under the upturned roots
      ploy: Brambles dug here grow a wall in minutes. Plant them round <foe>, for two turns’ peace. The digging ages you a year.
      props: [logs, flowers]
      outer: true
    - name: Mushroom Ring
      text: White threads run from these toadstools to every root. Eat one, and you feel each footstep in the forest.
      spot: on the leaf mould
      nook: inside a hollow stump
      ploy: Pick out the tread of <foe>, and you can follow it all day. You also feel every axe blow as a wound.
      props: [mushrooms, tree]
    - name: Beaver Dam
      text: A dam holds back a mile of black water. The beavers fell trees to order, for payment in apples.
      spot: on the chip-strewn bank
      nook: in a dry, abandoned beaver lodge
      ploy: Pay them, and they will fence <foe> in with fallen pines for two turns. The forest blames you, and trips you all day.
      props: [logs, pool]
      outer: true
    - name: Swallowed Village
      text: Birches grow through every house. Light a stove, and the dead villagers come home until the fire dies.
      spot: by the village well
      nook: in a cold bread oven
      ploy: Lure <foe> here while it burns, and they will keep their guest feasting. Someone must stay stoking, and hear them beg for another log.
      props: [hut, tree, well]
    danger:
    - name: Widowmaker Stand
      text: Dead limbs hang overhead, and others stand speared in the earth. Any loud noise drops one on you.
      spot: in the shelter of a crag
      nook: beneath the biggest hanging limb
      ploy: Let yourself be followed halfway through, then yell, and falling timber will pin <foe>. You are standing under the same trees.
      props: [tree, spikes, rocks]
      outer: true
    - name: Leshy’s Round
      text: The same split birch keeps going by. Walkers circle until they drop, unless they swap their shoes over.
      spot: outside the boundary stones
      nook: in the split birch
      ploy: Lead <foe> in, swap your shoes and stroll out, gaining two turns. The lord of the wood takes your surname as toll.
      props: [tree, rocks]
    - name: Bear Trees
      text: Claw marks score the pines, far overhead. Two cubs want to play, and their mother mauls anyone who does.
      spot: on the beekeepers’ high platform
      nook: in the den mouth
      ploy: Lay a honey trail to <foe>, and the cubs will follow, with mother behind. The only honey is in the hives above her den.
      props: [tree, tracks, hives]
      outer: true
    - name: Calling Hollow
      text: A voice among the firs calls your name, in distress. Whoever answers loses their own voice to it.
      spot: behind a wayside cross
      nook: at the bottom of the hollow
      ploy: Teach it to call <foe>, who will come running, answer and be silenced. The teacher must speak, and is voiceless until new moon.
      props: [tree, pit]
    - name: Ant Cities
      text: Anthills stand taller than cottages, around an elk’s skeleton. Step on an ant road, and thousands swarm up, biting.
      spot: inside a protective ring of ashes
      nook: between the elk’s ribs
      ploy: Lay a long trail of crumbs, and the ants will march off and evict <foe>. It takes every scrap of your food.
      props: [nest, bones]
      outer: true
    - name: Yew Dark
      text: Skeletons lie comfortably under black yews. The air smells sweet, and anyone who sits falls asleep until dragged out.
      spot: in clean air beyond the yews
      nook: among the sleepers’ bones
      ploy: Invite <foe> here to sit and talk, and sleep will follow. To stay awake, you must drive a thorn through your hand.
      props: [tree, bones]
    - name: Windthrow
      text: A storm has piled up trunks, all bent and creaking. Climb on one, and another springs, breaking bones.
      spot: in the clearing alongside
      nook: deep under the crossed trunks
      ploy: Lure <foe> onto the pile and cut one sapling, for a mile’s flight into brambles. Two saplings look right; one flings you.
      props: [logs, spikes]
      outer: true
    - name: Drowning Pool
      text: Wreaths float on a pool, where drowned girls hold out their hands. Whoever takes one is pulled under.
      spot: on top of the high bank
      nook: in the willow’s fork
      ploy: Lure <foe> here, to be danced to exhaustion. The girls’ fee is the name of someone who jilted you, and they will use it.
      props: [pool, tree, flowers]
    opportunity:
    - name: Robbers’ Oak
      text: A rope ladder hangs from a robbers’ lookout, every other rung sawn through. Climb it warily to reach <treasure>.
      spot: beside the old fire pit
      nook: in an old powder barrel
      props: [tree, ladder, fire]
      outer: true
    - name: Fern Glade
      text: A fern flowers for whoever kneels here, while horrors shriek behind them. Never look round, and it reveals <treasure>.
      spot: within a scratched circle
      nook: under the tallest fronds
      props: [flowers, reeds]
    - name: Sugar Ruin
      text: Rain has melted a gingerbread cottage down to its oven. Somebody small and brave could crawl in after <treasure>.
      spot: on the sticky lawn
      nook: behind the liquorice woodpile
      props: [furnace, cage, rubble]
      outer: true
    - name: Locked Stags
      text: Two stags kneel with antlers locked, starving. Saw them free, and dodge, and from the tangle drops <treasure>.
      spot: on the trampled turf
      nook: behind a thrashed holly
      props: [beast, tree]
    - name: Wayside Shrine
      text: A wooden god is disappearing under moss. Scrape his face clean and meet his eye, and he relinquishes <treasure>.
      spot: before the shrine
      nook: under the shingled roof
      props: [statue, altar]
      outer: true
    - name: Mossy Knight
      text: A knight lies against a beech, roots through his armour. Swear to deliver his letter, and he bequeaths <treasure>.
      spot: beside the knight’s grazing horse
      nook: in a green saddlebag
      props: [tree, statue]
    - name: Truffle Ground
      text: Wild pigs dig everywhere except one humming patch. Smoke out the wasps, and you can unearth <treasure>.
      spot: under the hazels
      nook: in a swineherd’s shelter
      props: [pit, tree, hut]
      outer: true
    - name: Firebird’s Perch
      text: One treetop glows all night, its bark scorching. Climb with wet hands while the bird feeds, to steal <treasure>.
      spot: among the scorched ferns
      nook: under a fallen bough
      props: [tree, bird, fire]
    normal:
    - A deer track, through bracken over your head.
    - Old axe blazes, healed into the shapes of eyes.
    - A sunken lane, roofed with roots.
    - A line of white pebbles, dropped at a child’s stride.
    - A log road, each log softer than the last.
    - A brook to wade, brown as tea.
    - Three miles of beeches, like walking through a cathedral.
    - A ride where the birds stop singing as you pass.
    blocked:
    - text: Blackthorn has grown a mile thick. Hack through with the billhook (<at>), or crawl and let the scratches fester.
      key: A hedger’s billhook has been left in a stump, now sprouting.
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
    - text: A honey hunters’ road, pegged through the treetops.
      clue: Wooden pegs climb one trunk, starting well above head height.
    - text: A tunnel through a fallen trunk, a furlong from end to end.
      clue: A fox enters a log, and its bark echoes for ages.
    - text: An outlaws’ path, screened by young firs planted in tubs.
      clue: One fir tree has handles.
    - text: A trail marked in foxfire, which shows only with all lights out.
      clue: A rotten stick glows faintly, whittled to a point.
    - text: An elk road, entered by walking backwards between two rowans.
      clue: Hoofprints back up to a pair of rowans, and stop.
    - text: A dry stream bed, under years of drifted leaves.
      clue: Leaves sink in a winding line, as if over a ditch.
    entrances:
    - Ask the forest’s permission aloud, bareheaded, and a gap appears in the boundary thorns.
    - Raftsmen come down the river at dawn, and will land anyone who can jump.
    - At the clock’s first step, a great elm falls and bridges the border ditch.
    extras:
    - An old woman rests <spot> with an enormous bundle of sticks. Carry it a mile, and every animal here owes you civility.
    - The elder-wood pipe hidden <nook> grew from a grave. Played in any company, it names whoever there has killed.
    - A grey-haired brother and sister sit <spot>, sure that Father will be back soon. They know every path, and guide for bread.
    - A wooden doll has been tucked <nook>. Fed a crumb, it does one night’s impossible chore.
    - A girl sits <spot>, silently knitting nettles, watched by six swans. Give her gloves, and the swans will carry you anywhere.
    wandering:
    - An elk steps across the path, and goes on passing for some time.
    - A tree that was on your left is keeping pace with you.
    - A woodcutter sits with his axe, waiting for a pine’s permission.
    - Mushroom pickers call to each other, and one voice too many replies.
    - A bear in the rags of a dancing costume bows, and waits.
    - A youngest son asks the way, and offers half his last crust.
