biomes:
  blackthorn:
    blurb: A hedge planted to keep something out has taken the parish. Its thorns snap in the wound and work inward.
    places:
    - name: The Laid Hedge
      text: Every stem has been half cut and bent over, and has gone on growing from the wound. The work is beautiful, and twenty feet high. All the thorns have been trained to point this way.
    - name: Blackthorn Winter
      text: White blossom covers the bare black twigs, and the cold comes off it like breath. It has been the same week of March here for years. Lambs lie frozen under the flowers.
    - name: The Creep
      text: A tunnel runs through the thicket, made by badgers and widened by people. You go on your elbows. Scraps of every kind of cloth line the roof, and farther in, scraps of other things.
    - name: The Rag Tree
      text: The sick tied strips of their bandages here, to leave their ailments behind. Thousands hang rotting from one bush. It has taken all that it was given, and its spines are wet.
    - name: The Swallowed Farm
      text: Branches go in at the windows and come out of the chimney. The beds are pierced through, and were not empty. A cradle hangs in the topmost growth, far out of reach.
    - name: Sloe Hollow
      text: The fruit hangs blue and thick, as big as plums, and no bird touches it. Nothing else is so well fed. Among the roots you can make out a row of belt buckles.
    - name: The Hedger’s Lodge
      text: Leather gauntlets hang from the beam, each pair thicker than the last, and each pierced through. The final pair is plated with horn. Beside it lies a knife, and two of his fingers.
    - name: The Wool Snags
      text: A flock was driven in here by something that frightened it more. Fleece hangs on both sides for half a mile. The path narrows steadily, and they did not slow down.
    - name: The Green Ring
      text: A circle of fine turf lies open in the midst of the thorns. Small feet have worn a track round it. No branch leans over, and the ones that tried are withered.
    - name: The Suitors’ Gap
      text: Young men cut their way in here, towards a tower that can just be seen. They hang along the passage with their swords. The wood has healed behind each of them.
    - name: The Poppet Bush
      text: Little figures of wax and clay are spiked on every twig, through the knee, the eye or the belly. Each has a twist of real hair. One is so fresh that it bends.
    - name: The Lost Lane
      text: A milestone and a length of paving show that this was the road to market. The hedges on either side have met in the middle. A carrier’s cart is clenched between them.
    - name: The Cudgel Yard
      text: Black cudgels hang curing in a chimney, rubbed with soot and blood. Each is cut with the name of the person it will kill. Three pegs are bare, and one is still swinging.
    - name: The Boundary Ditch
      text: Beyond this bank is the land that the hedge was meant to shut out. You can see very little of it. From that side, someone has been patiently pruning.
    - name: The Crown Maker’s Bench
      text: Circlets of thorn are stacked by size, for the penitents to wear in Lent. The smallest would fit an infant. All have been used, and some have put out roots.
    - name: The Pierced Well
      text: Stems have grown across the shaft from every side, all the way down. The bucket came up in splinters. You can hear water, sweet and near, and the stones are worn by kneeling.
    - name: The Lone Thorn
      text: Furrows swerve wide round one crooked tree. The farmer who took a branch from it lies in the headland, with a sapling through his palm. Every bush in this country is its child.
    - name: The Tinkers’ Halt
      text: Three wagons were drawn up for one night on an open verge. By morning there was no verge. Pans and knives lie worn to stumps, beside a hole the size of a dog.
    - name: The Dead Hedge
      text: Cut brush has been piled in a long grey wall, dry as bone. Dead thorn is harder than living, and snaps more easily under the skin. The only stile is made of it.
    - name: The Webbed Acre
      text: Caterpillars have sheeted the bushes in grey silk, so that they look soft. The points are all still there. Larger shapes hang inside some of the tents, turning slowly.
    - name: The Saint’s Bed
      text: A hermit threw himself into this brake to quiet his flesh. The hollow keeps his shape, and flowers red. Pilgrims lay down in it after him, and the last is there still.
    - name: The Huntsman’s End
      text: Hounds followed a vixen in here, and the huntsman went to cut them free. His horn hangs from a spray of blossom. The village heard it for four nights, and nobody came.
    prowler:
    - A butcher bird is pressing a live vole on to a spike. It leaves off, and comes for your eyelid.
    - "A [iron: thin grey man], jointed like a twig, is sharpening the thorns. He turns, with one held like a dagger."
    - "One [flame: runner] is rooting across the path, a foot at a time. It lifts its tip and sways towards your warmth."
    - A stoat is dragging a leveret through the thorns, still alive. It drops the throat it has, and springs for yours.
    - "The [name: sloe picker] fills her basket with hands that are mostly splinters. She hears you pass, and rakes them across your face."
    - "A [salt: wax poppet] has dragged itself off its spike, bleeding real blood. It crawls at you with the thorn in its fist."
    - Mad with a festering paw, a wildcat is biting at its own leg. It springs at the first thing that moves.
    - Hornets are paring bark for a nest inside a ribcage. The sentinels rise to meet you.
    - "A [iron: changeling], put out under the hedge, is gnawing a root. It holds up its arms, and its teeth are grown."
    - A poacher sets wires along the only run. He cannot back out, so he comes forward with his knife.
    - "[flame: Ticks] as fat as sloes are dropping from a dead ewe. They spread through the grass in your direction."
    - "A [name: girl lost last autumn] still wanders the thicket, grown through with twigs. She clutches at you to be pulled out."
    - A badger is dragging a child’s bones out of its sett, with the hair still on. It holds the tunnel against you.
    - "A [salt: witch’s toad] creeps along a bough, leaving venom on each point. It spits for your eyes."
    - Something in a coat of raw hides is licking blood from the thorns. It creeps closer, with a flint.
    - A snared roebuck is sawing its neck against the wire. The peg pulls out as you pass, and it gores blindly.
    brute:
    - "The [name: hedger] is laying a row of people, cutting each halfway and bending them over. He comes for you with the billhook."
    - A boar with a hide full of broken spines rubs against a gatepost, driving them deeper. The pain sends him at you.
    - "The [iron: crone of the thorn] strikes the ground with her staff, killing the buds. The frost runs straight towards your feet."
    - "A [flame: whole thicket] is hauling itself over a wall, with a shepherd’s bones inside for a frame. It drops on your side."
    - One swordsman still hacks towards the tower, with thorns growing through his visor. Blind, he cuts at your footfall.
    - A ram has hung by its horns until the flesh rotted from its face. It tears free of the bush and charges.
    - "A [iron: rider in green] is hunting along the hedge, and the branches lift for him. They do not lift for you."
    - "The [salt: penitent], wound in briars from neck to heel, is scourging himself. He cries that you are unclean, and swings the lash."
    - The cudgel maker is blooding new wood on a bound man. He steps over the body and comes for you.
    - Roots are turning a carcass over underground, and the path humps with them. One as thick as your thigh breaks the surface.
    - "A [name: wild man] is weaving his den, his beard matted with sloes. He has forgotten speech, and comes at you roaring."
    - A white cow with red ears stands over a gored herdsman, her horns wet. Her calf is behind you.
    - "The [salt: corpse staked at the boundary] has flowered. It walks the ditch, stake and all, turning back trespassers."
    - Seven dead hounds burst from the brake, with thorns grown through their ribs. They have taken up your scent.
    - "A [flame: great spider] is lashing bushes together to close the lane. She drops behind you, without a sound."
    - The woodward is feeding the parish dead to the hedge. He has dug one more hole, and lifts his spade.
    hazard:
    - A bough is bent double and pegged beside the path. Its spines are as long as fingers, and the peg is lifting.
    - "The gap is [iron: narrower than it was] a moment ago. Wood creaks on both sides, and there are ten yards to go."
    - Clippings lie under the leaves, points up. A boot stands among them, with one coming out through the laces.
    - "These thorns are [salt: tipped with yellow], and a scratched hare lies swollen beneath them. The path is barely shoulder wide."
    - The bank crumbles at your step. Below it, the ditch has been filled with cut brush to the depth of a man.
    - Wind is rising, and the long shoots have started to lash. They have flayed the bark from an ash tree.
    - "[flame: Frost] has glazed the slope, and you are starting to slide. The hedge waits at the bottom."
    - "A splinter in your palm has put out a [salt: small white root]. It must be cut out now, and cleanly."
    - Petals blow so thickly that you lose the path. Somewhere in the whiteness, branches stand at the height of your eyes.
    - "[iron: Sweet piping] comes from the heart of the brake. Your feet have taken up the tune, and are carrying you in."
    - A mat of dead thorn sags overhead, heavy with old snow. The prop that holds it stands in your way.
    - "You find a clay doll [name: wearing your hair], on a twig that is growing into its chest. Your ribs ache already."
    - The stile has sprouted since it was last climbed. Every handhold is armed, and the top step turns.
    - "Hooked briars have your sleeve, then your collar. Each pull draws down more, and the [flame: light] is going."
    - "The hedge [name: whispers] that there is a way through, just here. Someone who believed it is hanging a little farther on."
    - A rotten plank crosses the sunken lane. Suckers have come up beneath it, straight and close as a hackle.
    spirit:
    - A man held fast in the hedge asks you to draw one thorn. It is the one through his heart. [pay hp for calm]
    - "A mother left her [iron: sickly baby] here, to get her own child back. She asks whether she was mistaken. [pay charm for hint]"
    - The woman who planted the first slip asks whether it has kept them out. She cannot turn her head to see. [pay candle for hint]
    - "A [name: woman in the tower] has heard each rescuer die. She begs you to turn the next one back. [pay charm for calm]"
    - "A witch pricked her sister’s likeness, once, in a temper. She begs you to [salt: take the pain] for an hour. [pay hp for scout]"
    - "The shepherd went in after one lamb. He can hear it still, and asks you to [flame: hold a light] while he reaches. [pay candle for scout]"
    - Two lovers stand a yard apart, with the hedge grown between. One asks you to put your arm through, with a ring. [pay hp for hint]
    - "A [iron: lady in a gown of petals] asks for your oldest hatred. The hedge is grown from them. [pay charm for calm]"
    - A boy hid here during a game, and has kept very quiet. He asks whether they are still looking. [pay candle for calm]
    - The hermit shows you his scars, and asks to see what you have suffered on purpose. [pay hp for hint]
    - "A [name: beggar] was turned from every door, and died in this ditch. She asks if you would have opened. [pay charm for scout]"
    - A thrush sings with its breast against a spine. It will finish the song if you lean there in its place. [pay hp for calm]
    - The lord who enclosed the common starved forty cottagers. He begs you to plead with them for his grave. [pay charm for scout]
    - "A [salt: wound] opens in a trunk and speaks. It asks which of yours has never closed, and who gave it. [pay hp for scout]"
    - "A girl is picking her shroud off the thorns, thread by thread. She asks you to stay and [flame: light the work]. [pay candle for hint]"
    - An old hedger asks you to look over his last length, slowly, and say if it is sound. [pay candle for scout]
    cache:
    - A stone bottle of sloe spirit is lodged in a fork. It burns the rot from your cuts, and the shaking stops.
    - The hedger’s tin holds tweezers and a drawing poultice. An inch of black thorn slides out of your calf.
    - Woundwort grows along the ditch. You bruise a handful, bind it on with grass, and feel the throbbing ease.
    - Deer have pressed out a bed in the middle of the brake. Nothing sharp can reach you while you lie still.
    - Hazelnuts are hidden in a hollow stake, by someone who never came back. They are still sound.
    - Bread and cheese have been left on a flat stone, marked with a cross. No fairy food would bear that sign.
    - Clean wool hangs within easy reach, rich with grease. You pad your boots and your torn shoulders.
    - A ewe stands over her frozen lamb, heavy with milk. She lets you drink, and it warms you.
    stranger:
    - "A hedger’s daughter hangs by one arm, deep in the thorns. Reach her, and she gives you [iron: her father’s billhook]."
    - "A cunning man needs a poppet fetched from the top of a bush. He pays with [salt: a witch bottle of brine]."
    - "A tinker’s foot has festered. Cut the thorn out, though it turns on you, and have [flame: his lamp]."
    - "A woman seven years with the fair folk asks you to hold her while she changes. She knows [name: their queen’s name]."
    - "Lie across the briars so that a drover’s children can walk over you. His thanks is [iron: an ox shoe]."
    - "A widow’s dead son hangs in the very middle. Bring him out, and she offers [salt: salt sewn in red flannel]."
    - "A shepherd is too torn to gather kindling. Break dead thorn for him, barehanded, and take [flame: a brand from his fire]."
    - "A knight, pinned through both arms, asks you to cut him down. He lends you [name: his family’s battle cry]."
    bearings:
    - pricked into a dock leaf
    - scratched across your forearm
    - knotted in rags along a bough
    - written in sloe juice
    - cut into a hedging stake
    - picked out in fallen petals
    - spelled in snagged wool
    - sung by a wren, deep inside
    thresholds:
    - The hedge was grown round this place first, and spread outward. You have come to what it was for.
    - Two thorns have joined overhead to make an arch. Those who pass under it come out many miles away.
    - Someone has cut a gap, at great cost, and wedged it open with a gate. The blood leads through.
    - The fair folk stole a place out of the world, and hid it behind these bushes. A storm has torn the screen.
    - A hare slips through a hole at the hedge foot. Stooping, you see another sky on the far side.
    table:
      prowler:
      - "A [iron: twig-limbed thing] stabs from the hedge."
      - A polecat fastens on your hand.
      brute:
      - "A [flame: walking thornbush] fills the lane."
      - A torn, maddened bullock bursts through.
      hazard:
      - A branch whips back, driving its spines deep.
      - "[salt: Festering thorns] close in on both sides."
      spirit:
      - "A [name: snared ghost] begs to be unpicked. [pay hp for hint]"
      - A voice among the blossom asks for a keepsake. [pay charm for calm]
      cache:
      - A pot of salve hangs from a stake.
      stranger:
      - "Cut a bleeding pedlar free, for [iron: his knife]."
