frames:
  old-forest:
    about: A wood that has never been cleared.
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
      seen: Turf mounds smoulder in a clearing, beside a hut and stacks of cordwood.
      text: Tearing the turf off a mound fills the clearing with smoke, and bares a cartload of embers.
      spot: beside the burners’ hut
      nook: under a stack of cordwood
      ploy: Tear a mound open upwind of <foe>, who must grope through smoke for a turn. The burners will want a week’s wages.
      props: [fire, hut, logs]
      outer: true
    - name: Rag Tree
      seen: Thousands of rags hang from one great lime, each tied on for somebody’s trouble.
      text: They hide climbers completely, and knot into a sound rope.
      spot: under the outermost branches
      nook: in a cleft of the trunk
      props: [tree]
      outer: true
    - name: Hen-Footed Hut
      seen: A shuttered cottage broods on folded hen’s legs, inside a fence of bones.
      text: Its owner is away. Scratched behind the porch, it stands, lifting anyone there twenty feet.
      spot: outside the bone fence
      nook: under the porch steps
      ploy: For a sack of grain, it will go and sit on <foe>. The witch will know who borrowed it.
      props: [hut, bones]
    - name: Bison Meadow
      seen: The last wild cattle graze in a ring round their calves, near a salt stone.
      text: Anyone on all fours may hide among them. A shout stampedes them away from the shouter [harm 2 dodge].
      spot: beside the salt stone
      nook: in a ranger’s hay rack
      ploy: Bleat like a calf when <foe> comes after you, and the herd gives chase for miles. It never trusts a human again.
      props: [beast, manger]
    - name: Fallen Giant
      seen: One toppled fir has opened an acre of sky, and foxgloves have rushed in.
      text: The trunk is a rampart twelve feet high, climbable only at the roots.
      spot: among the foxgloves
      nook: under the upturned roots
      props: [logs, flowers]
      outer: true
    - name: Mushroom Ring
      seen: Toadstools as tall as tables stand in a ring, with fat puffballs between them.
      text: A thrown puffball bursts in a blinding brown cloud. Three will go in a sack.
      spot: on the leaf mould
      nook: inside a hollow stump
      props: [mushrooms, tree]
    - name: Beaver Dam
      seen: A dam of gnawed logs holds back a mile of black water.
      text: Pulling out the one peeled log sweeps everything off the path below [harm 2 dodge].
      spot: on the chip-strewn bank
      nook: in a dry, abandoned beaver lodge
      props: [logs, pool]
      outer: true
    - name: Swallowed Village
      seen: Birches grow through every house in the street. One has lifted the well’s roof off.
      text: The cellars all connect, so a person can vanish into one house and come out of another.
      spot: by the village well
      nook: in a cold bread oven
      props: [hut, tree, well]
    danger:
    - name: Widowmaker Stand
      seen: Dead limbs hang overhead, beside a crag. Others stand speared deep in the earth.
      text: Any loud noise drops one on whoever is under the trees. The foot of the crag is clear.
      harm: 3 dodge
      spot: in the shelter of a crag
      nook: beneath the biggest hanging limb
      ploy: Let yourself be followed halfway through, then yell, and falling timber will pin <foe>. You are standing under the same trees.
      props: [tree, spikes, rocks]
      outer: true
    - name: Leshy’s Round
      seen: Boundary stones ring a split birch. A deep rut circles it, strewn with worn-out shoes.
      text: Whoever steps in the rut walks round until they drop, or are pulled out. It can be jumped.
      harm: 2 resist
      spot: outside the boundary stones
      nook: in the split birch
      ploy: Jump the rut with <foe> behind you, and gain two turns while your pursuer trudges. Jump short, and you trudge too.
      props: [tree, rocks]
    - name: Bear Trees
      seen: Claw marks score the pines, below a platform of hives. Two cubs tumble outside a den.
      text: Their mother charges out at anyone who comes between cubs and den. She stops at the platform’s ladder.
      harm: 2 dodge
      spot: on the beekeepers’ high platform
      nook: in the den mouth
      ploy: Lay a honey trail to <foe>, and the cubs will follow, with mother behind. The only honey is in the hives above her den.
      props: [tree, tracks, hives]
      outer: true
    - name: Calling Hollow
      seen: Every word comes back from a ferny hollow, sounding like a cry for help.
      text: The ferns hide a twenty-foot drop, which takes anyone who hurries in. Steps descend behind the wayside cross.
      harm: 2 dodge
      spot: behind a wayside cross
      nook: at the bottom of the hollow
      ploy: Call <foe> from across the hollow, and the echo will lead straight over the drop. Everything else in earshot comes too.
      props: [tree, pit]
    - name: Ant Cities
      seen: Anthills taller than cottages surround a very clean elk’s skeleton. Glistening roads run between them.
      text: Thousands swarm up anyone who treads on a road. They will not cross ashes, and a heap lies handy.
      harm: 1 endure
      spot: inside a protective ring of ashes
      nook: between the elk’s ribs
      ploy: Lay a long trail of crumbs, and the ants will march off and evict <foe>. It takes every scrap of your food.
      props: [nest, bones]
      outer: true
    - name: Yew Dark
      seen: Skeletons lie comfortably under black yews. The air smells sweet.
      text: Anyone who sits or falls beneath the trees sleeps, fading, until dragged out. Keep upright and keep walking.
      harm: 2 resist
      spot: in clean air beyond the yews
      nook: among the sleepers’ bones
      ploy: Invite <foe> here to sit and talk, and sleep will follow. To stay awake, you must drive a thorn through your hand.
      props: [tree, bones]
    - name: Windthrow
      seen: A storm has piled up trunks beside a clearing, all bent like bows and creaking.
      text: Climbing the pile or cutting a branch springs a trunk at everyone on it. The way round is slow and safe.
      harm: 3 dodge
      spot: in the clearing alongside
      nook: deep under the crossed trunks
      ploy: Lure <foe> onto the pile and cut one sapling, for a mile’s flight into brambles. Two saplings look right; one flings you.
      props: [logs, spikes]
      outer: true
    - name: Drowning Pool
      seen: Wreaths float on a pool below a high bank. Pale hands rest among them, palms up.
      text: The hands pull under anyone who touches the water. They let go to catch thrown flowers.
      harm: 2 endure
      spot: on top of the high bank
      nook: in the willow’s fork
      ploy: Lure <foe> here, to be danced to exhaustion. The girls’ fee is the name of someone who jilted you, and they will use it.
      props: [pool, tree, flowers]
    opportunity:
    - name: Robbers’ Oak
      seen: A rope ladder climbs an oak to a lookout, where a strongbox sits. Sawdust lies below.
      text: The top rungs are sawn through [harm 2 dodge], but the side ropes hold. The box contains <treasure>.
      spot: beside the old fire pit
      nook: in an old powder barrel
      props: [tree, ladder, fire]
      outer: true
    - name: Fern Glade
      seen: One fern bears a flower like a live coal. Something shines among its rustling roots.
      text: Adders [threat 2] nest there for the warmth, and would leave for a better fire. They lie on <treasure>.
      spot: within a scratched circle
      nook: under the tallest fronds
      props: [flowers, reeds]
    - name: Sugar Ruin
      seen: Rain has melted a gingerbread cottage down to its cage and oven. Something gleams inside the oven.
      text: The door slams on whoever crawls in, and the fire lights [harm 2 endure]. Prop it, to reach <treasure>.
      spot: on the sticky lawn
      nook: behind the liquorice woodpile
      props: [furnace, cage, rubble]
      outer: true
    - name: Locked Stags
      seen: Two starving stags kneel with antlers locked. A hunter’s bag is wound into the tangle.
      text: Freed, both lash out [harm 2 dodge], unless blindfolded first. The bag holds <treasure>.
      spot: on the trampled turf
      nook: behind a thrashed holly
      props: [beast, tree]
    - name: Wayside Shrine
      seen: A wooden god is disappearing under moss. The offering bowl in his lap is full.
      text: He clubs [threat 3] whoever takes without giving, and is no judge of value. The bowl holds <treasure>.
      spot: before the shrine
      nook: under the shingled roof
      props: [statue, altar]
      outer: true
    - name: Mossy Knight
      seen: A knight lies against a beech, roots through his armour, one gauntlet closed on a packet.
      text: He fights [threat 3 armour 2], unless promised that his letter will be delivered. Wrapped in it is <treasure>.
      spot: beside the knight’s grazing horse
      nook: in a green saddlebag
      props: [tree, statue]
    - name: Truffle Ground
      seen: Pigs have dug everywhere except one humming patch, where a crock’s lid shows.
      text: Wasps nest against it [harm 2 endure], and smoke quiets them. The crock holds <treasure>.
      spot: under the hazels
      nook: in a swineherd’s shelter
      props: [pit, tree, hut]
      outer: true
    - name: Firebird’s Perch
      seen: A nest glows at the top of a scorched tree. Its bird is circling, far off.
      text: The bark burns climbers [harm 2 endure], unless they are soaking wet. Woven into the nest is <treasure>.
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
    - text: Blackthorn has grown a mile thick. Hack through with the billhook (<at>), or crawl, bleeding [harm 1 endure].
      key: A hedger’s billhook has been left in a stump, now sprouting.
    - text: A ravine cuts the track. Throw down the comb that becomes a bridge (<at>), or climb for two turns.
      key: A wooden comb, carved like a bridge, is tangled in some ivy.
    - text: The trees close ranks against strangers. Offer bread and salt (<at>), or be whipped raw [harm 1 dodge].
      key: Bread and salt are tied up in an embroidered towel.
    - text: Wolves lie across the path, watching. Ring the horse bells (<at>), or give them all your meat.
      key: A collar of sleigh bells hangs from a branch, without its horse.
    - text: The paths here shuffle themselves. Follow the rolling ball of yarn (<at>), or come out at nightfall, famished.
      key: A ball of red yarn nudges your foot, eager to be off.
    - text: Snowmelt has drowned the ford. Launch the dugout (<at>), or swim among tumbling logs [harm 2 dodge].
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
    - A bull elk [threat 3] steps across the path, and resents being looked at.
    - A tree that was on your left [threat 3] keeps pace, and grabs whoever carries an axe.
    - <name>, a woodcutter, shouts a warning slightly after the pine starts to fall [harm 2 dodge].
    - Mushroom pickers call to each other. The one voice too many [threat 2] is right behind you.
    - A bear in a ragged dancing costume [threat 3] bows, and mauls any audience that does not pay.
    - A youngest son offers half his last crust. His two brothers [threat 1] rob whoever stops to eat.
    - A sow [threat 2] bursts from the bracken, convinced that you have her ninth piglet.
    - A poacher’s noose whips the leader into the treetops, by one ankle [harm 1 dodge].
    - Three foresters [threat 2] demand your permits. They serve whichever kingdom you do not.
    - A lynx [threat 2] drops on the last in line, and makes off with the food.
    loot:
    - a firebird’s feather, as bright as a lantern [worth 3]
    - a lump of amber, with a very small crown inside [worth 3]
    - a silver hatchet, which trees lean away from [worth 2]
    - a walnut holding a ball gown, never to be repacked [worth 3]
    - a black truffle as big as a fist [worth 2]
    - a king’s hunting horn, banded with emeralds [worth 4]
    - a whistle that makes every bird in earshot fall silent [worth 2]
    - a bundle of sable pelts, tagged as tax for an oak [worth 2]
    - a birch-bark flask, in which water turns to weak beer [worth 1]
    - a gold acorn, with a squirrel’s tooth marks [worth 1]
    gates:
    - text: A rotten trunk is the only bridge over a gorge, and breaks under two [harm 3 dodge].
      ways: Cross singly without packs, fell a second tree, or swing over on the wild vines.
    - text: A boar as big as a haycart [threat 4] sleeps in the only gap in the thorns.
      ways: Creep over him, lay acorns leading elsewhere, or scratch his back until he rolls aside.
    - text: Fire smoulders under a mile of peat, and the crust gives way [harm 2 dodge].
      ways: Follow the living moss, go through the treetops, or turn a brook onto it.
    - text: An oak with a toll box swings its boughs at all who pass unpaid [harm 2 dodge].
      ways: Pay in good dung, rid it of its ivy, or run while it beats somebody’s coat.
    upheavals:
    - verb: wake the trees
      control: An iron gong <spot> wakes every tree in the forest.
      text: Until the next step, boughs club anyone carrying a blade along a path [harm 2 dodge]. The unarmed pass freely, and trampling roots erase their tracks.
    - verb: start the great drive
      control: A beaters’ rattle <spot> sets all the forest’s game running.
      text: Until the next step, deer and boar pour down every path [harm 2 dodge]. Climbers are safe, and anyone who mounts a stag outruns pursuit.
    - verb: fire the bracken
      control: A fire pot <spot> stands ready for burning off the bracken.
      text: Until the next step, smoke chokes every path [harm 1 endure]. A wet cloth protects, and nothing can hunt by sight or scent.
