biomes:
  salt-orchard:
    blurb: The sea came through at harvest and left everything white. Nothing here has rotted since, and nothing has grown.
    places:
    - name: The Long Windfall
      text: Pears lie in the white grass where they dropped a lifetime ago, without a bruise among them. You walk slowly, as everyone does here, and try not to tread on any.
    - name: Noon Meadow
      text: The mowers got halfway across and stopped to eat. Their scythes lean along the hedge, their coats lie folded in the shade, and the cut hay smells of that same morning.
    - name: The Cider House
      text: One drop hangs from the lip of the great press, gathering. Chalk marks on the beam record the others, each in the writing of a different generation of the family.
    - name: Christening Row
      text: Every child of the parish had a tree planted here, with a name on a slate. They dwindle as you go, from great spreading damsons to one twig tied to a cane.
    - name: The Tide Mark
      text: A line of dried weed runs level through the branches, well above your head. Below it the boughs bear limpets. Above it, apples have gone on looking red and untroubled.
    - name: The Harvest Supper
      text: Trestles run away beneath the trees, laid for the whole valley. The butter keeps the print of a thistle. Along the benches, salt has drifted gently into every place.
    - name: The Grafting Shed
      text: Bundles of cuttings stand in jars along the sill, labelled for next spring. Whoever worked here was old, to judge by the handwriting, and had plans for the next fifty years.
    - name: Widow’s Pans
      text: Shallow ponds step down the hillside, rose and grey, giving themselves up to the air. A rake was drawn across each of them long ago, and the furrows have kept.
    - name: The Late Blossom
      text: One cherry mistook the season and was in flower when the water came. Its petals are stone now. Worn patches in the turf show where people used to come and sit.
    - name: Drovers’ Hollow
      text: The lane sinks between high banks, deepened by centuries of cattle going home. Their last hoofprints are as sharp as pastry cutters. All of them point uphill, and the stride lengthens.
    - name: The Apple Loft
      text: Russets rest on slatted trays, none touching its neighbour, put by for a winter that has yet to come. The air is so sweet and dry that you grow homesick for anywhere.
    - name: The Courting Stile
      text: Two sets of initials are cut in the top step, and the sap is wet in them. Beyond, a pair of paths goes through the barley, close together, and then less so.
    - name: The White Fold
      text: Hurdles make a ring on the bare down, hung with wool and crystals. The shepherd left the gate open at the end, and propped it with a stone to be sure.
    - name: Quince Walk
      text: Yellow fruit hangs on either hand like lamps left burning in the daytime. The walk was planted for an invalid, so there is a seat every twenty paces, then every ten.
    - name: The Ladder Stack
      text: Tall, tapering ladders lean together round a walnut tree, each rubbed smooth to fit one picker’s shins. The shortest has three rungs and was a birthday present.
    - name: The Unburied Acre
      text: Since the earth would not take them, the old people were laid on top of it in their good clothes. They look rested. Every year or so, their hair is combed.
    - name: The Wassail Tree
      text: Toast hangs in the forks of the eldest apple, left for the robins by people who sang here in the dark. They asked for a crop that would last, and were heard.
    - name: Saltwife’s Dairy
      text: Pans of milk stand on the slate, with the cream forever about to rise. A stool lies on its side by the door, the only sign in the valley that anyone hurried.
    - name: The Stranded Smack
      text: A fishing boat sits upright among the plum trees, with her brown sail set. Her crew, having nowhere else to go, put up a fence and learned to prune.
    - name: The Espalier Wall
      text: Peaches are pinned along warm brick with their arms spread wide. The afternoon has been lying against this wall for so long that your shadow takes a moment to soak in.
    - name: The Washing Green
      text: Sheets stand out stiff from the line, holding the shape of a wind that dropped long ago. You can walk round that gust and admire it. It came from the sea.
    - name: Last Furrow
      text: The plough rests where the field gives way to glittering flats. Behind it the turned earth is dark and damp, and the seed lies in it, perfectly good, never waking.
    prowler:
    - "A wasp, drunk since the last harvest, backs slowly out of a plum and looks round for [word: the one to blame]."
    - Round and round a sapling goes a white hare, stripping the bark. Its teeth have had a century to lengthen.
    - The gander is leading a line of goslings that is no longer there. You have just walked through the middle of it.
    - "A [word: fruit thief], pickled small and brown as a walnut, is filling his shirt with stone pears. He throws hard."
    - Far from any shore, a crab goes along the hedge snipping off buds. It moves on to your bootlaces, and upward.
    - A stoat has worried the same salted rabbit for years, without getting a tooth in. She looks up at something softer.
    - "Out of an apple, yard after patient yard, comes a [edge: maggot] with a century’s growth. It fancies meat now."
    - "A jay is digging up acorns to see why they never sprouted. She decides that it’s [word: your fault], and flies at you."
    - Left to itself, a sickle has gone on trimming the verges. It works towards you a little above the ankle.
    - "The [edge: corn dolly] has come down from her nail and is gleaning hair to mend herself. Yours is the right length."
    - "Half a mile of mole run ends at your feet. The mole, [light: blind] and glittering, is mad with thirst and smells water."
    - "A cockerel stands on a crate, hoarse from [light: calling up tomorrow]. He blames you for the delay, and has spurs."
    - Mistletoe lowers itself from a dry bough, sprig by sprig, feeling about for anything with sap left in it.
    - "The farm cat, [warmth: cold] and stiff as a kipper, leaves the mousehole she has watched for eighty years. You moved first."
    - Gulls followed the flood in, and one stayed. It is pecking in vain at stone cherries when it notices your eyes.
    - "A poacher’s [edge: snare], tired of waiting, has pulled its peg. It noses through the grass, with its loop open for your ankle."
    brute:
    - The prize sow was salted for winter and got up again. She roots among the windfalls, wearing her rosette, enormously hungry.
    - Slowly, with a sound of millstones, a bull licks the gatepost down to nothing. You have been sweating, and he turns.
    - "A [edge: scarecrow] wades through the grass, gathering up all that has fallen and nailing it back. It watches you stumble."
    - "With his long hook the [word: head pruner] takes off whatever spoils the shape. He studies your left arm for some time."
    - "[light: Blinkered] and white with crust, the mill horse walks his circle without the mill. Nothing in his way has ever stopped him."
    - An unpicked pear tree has torn up its roots to look for pickers. It hurls its stony crop at anyone with hands.
    - A woman turned to a pillar of salt grinds along by inches, crushing whoever has somewhere to go. She swivels towards you.
    - "A conger, left by the flood, lives on whatever comes for the fruit. It lowers itself [light: from above], yard after yard."
    - "A ram in a lifetime’s [edge: fleece] is butting a trunk, to bring down one particular apple. Your legs look easier to shift."
    - "The salter is packing all perishables into his [warmth: icy tub]. He cannot bear you getting older, and grabs your collar."
    - Six reapers have dried together into one long creature, which mows on, singing low, taking the whole width.
    - The rick has shifted since you last looked. It is thatching itself afresh, with passers-by, and leans over you.
    - "A drayman, broad as his cart, is smashing casks and weeping to find them all brine. [word: He thinks that you did it]."
    - "Over [warmth: her calf], which only seems asleep, a red cow has kept the flies away for years. She lowers her horns."
    - "Crowned with wheat, the [word: harvest king] cannot retire until someone throws him. He is huge, and desperate, and spits on his hands."
    - An oak roller trundles over the meadow by itself, flattening whatever sticks up. You are the tallest thing it has met today.
    hazard:
    - The ground rings hollow ahead, and brine wells through a crack. Sheep tracks go the long way round.
    - Overhead the boughs creak with fruit turned to stone. A breeze is coming up the valley, one tree at a time.
    - "[light: Shade] lies deep and kind across the path. Those who sat down in it for a minute are white to the eyebrows."
    - A pale wind rises, fine as flour, and takes the paint off a wheelbarrow while you watch. Shelter is some way off.
    - "Twice a day the ditches remember [warmth: the cold sea]. The grass has begun leaning all one way, and you can smell weed."
    - "[edge: Brambles] have closed the way, every thorn lengthened by a needle of crystal. A fox has found some means of getting through."
    - Props hold up a vast, laden limb across your road. They stand close together, and the nearest is bowing.
    - "The keeper set his mantraps for boys who would be grandfathers now. Not one spring has rusted. The [light: grass is long]."
    - "Brine drips from the leaves and [warmth: hardens] where it lands. A thrush that paused beneath them is fastened by the tail."
    - "Casks were stacked on this slope for a carter who never came. The [edge: wedge] is creeping out, with a small dry squeak."
    - Your lips split, then your knuckles. This stretch of earth is drawing the water from you, and only the stones are safe.
    - "Cider fumes lie knee-deep along the sunken path, and already your [warmth: legs are drunk]. Further on it dips over your head."
    - Light comes off the flats so white that tears run. Somewhere in that dazzle is a well without a wall.
    - A bonfire of prunings, lit on the last day, has never gone out. Its yellow flames are strolling round behind you.
    - Across the brook lies a plank that has turned wholly to salt. It was thicker before the water began licking it.
    - "Drifts have [light: buried] a harrow, teeth upward. You can see one corner of it, and must guess how the rest lies."
    spirit:
    - "A girl on a ladder has been seventeen for a hundred years. She asks you, shyly, [word: what happens to people next]. [pay candle for hint]"
    - "The dyke warden slept through one night of his life. He would like you to [word: tell him] that it made no difference. [pay charm for calm]"
    - "Holding out a perfect [edge: apple], an old man asks you to describe rot. He misses it, and wants every detail. [pay candle for hint]"
    - Down the rows a mother is calling her children in. Would you answer, just once, so that she can stop? [pay hp for calm]
    - "Your own [warmth: happiest afternoon] hangs from a low twig, ripe. A voice among the leaves asks why you ever left it. [pay candle for calm]"
    - "Two sisters have kept a quarrel fresh since girlhood. Each asks you to carry her [word: last word] over to the other. [pay candle for scout]"
    - A dead shepherd counts his flock, and comes out one short. He opens his arms and asks if it is you. [pay charm for scout]
    - What is left of the sea lies in a hoofprint. It only wanted to look at the blossom. Is it forgiven? [pay charm for calm]
    - The fiddler has one bar left of the last dance. If he plays it, everyone goes home. He leaves it to you. [pay candle for scout]
    - "Veiled in crystals, a widow finds her [warmth: grief] as new as the first morning. She asks how yours wore off. [pay hp for calm]"
    - "An [light: unborn spring] walks beside you, green and thin as a child, asking whether it is nearly her turn. [pay hp for scout]"
    - Leaning on his spade, the sexton offers to lay you down just as you are. Will you ever be better than this? [pay hp for calm]
    - A hired boy wants to know if he has done enough to go home. His basket is as high as a barn. [pay hp for scout]
    - "A [warmth: grandmother] sits coring apples with her back to you. She is yours, or very like. “Must you really be going?” [pay charm for hint]"
    - The planter never tasted what she planted. She asks what you have begun that you will not live to see. [pay charm for hint]
    - A beekeeper must tell his hives that everyone has gone. He cannot get the words out, and asks you to. [pay hp for hint]
    cache:
    - Bread and cheese wait in a knotted cloth under the hedge. The loaf, baked before you were born, is warm inside.
    - A stone jar of perry has been cooling all this while. One mouthful, and your feet forget the road.
    - One peach comes away at a touch, as though it had been listening for you. The juice runs to your elbow.
    - Rain from before the flood stands sweet in a covered butt. You drink, wash the white from your face, and drink again.
    - Goose grease and comfrey fill a pot marked FOR LADDER FALLS. The last user’s fingermark is soft in it.
    - Slung between two trunks, a hammock holds the remains of a good sleep. There is plenty left for you.
    - Damson jam, a whole basket of it, is labelled for a son at sea. His spoon has been packed as well.
    - A wheel of honeycomb lies under a crock, with all that summer’s clover in it, and the bean flowers too.
    stranger:
    - "An old grafter needs a drop of your blood for one last cutting. He offers [edge: his grafting knife]."
    - "The goose girl’s last egg is ice-cold, and needs all your warmth. She offers [word: the call that geese obey]."
    - "A bent picker begs you to carry her basket of stone apples. Your wage is [light: a dewdrop full of morning]."
    - "A stranded mermaid, dry as paper, asks for a little blood to remember the tide by. She offers [edge: her razor-shell comb]."
    - "A ploughman’s blade has been stuck in the crust since the flood. Heave until it hurts, and have [light: his flashing horse brass]."
    - "A pedlar would buy one day’s strength from you, to feel morning again. He pays with [word: his best line of patter]."
    - "A child has not been warm since the flood, and asks for your hands. She offers [warmth: mittens that never worked for her]."
    - "A dowser, too parched to feel water, wants a cupful from your veins. He offers [warmth: a twig from a hot spring]."
    bearings:
    - cut in the bark, and weeping
    - spelled by a long apple peel
    - raked into the salt at your feet
    - notched on a shepherd’s crook
    - hanging on a nurseryman’s lead label
    - called by a far-off wood pigeon
    - counted out in plum stones
    - stitched along a picker’s smock
    thresholds:
    - The flood carried a whole place here from some other country and set it down among the trees, without breaking a cup.
    - A slip of somewhere else was once grafted to this hillside and bound with bast. Against all advice, it took.
    - One fruit grew until the bough laid it on the ground. It has split, and there is a whole place inside.
    - People who could not bear to lose a place brought it here on wagons, and packed it in salt to keep.
    - A homesick picker buried a pinch of her native earth here. In time the rest of it came up.
    table:
      prowler:
      - "Wasps, [warmth: slow with cold], leave a windfall. One dislikes you."
      - A salt-white rook drops from the boughs, after your eyes.
      brute:
      - A salt-cured ox comes ploughing through everything, including you.
      - "A hedger, [light: crusted blind], mistakes you for dead wood."
      hazard:
      - "The [edge: crust] sags underfoot, with deep brine beneath it."
      - Boughs groan, and a heavy crop begins to let go.
      spirit:
      - "One of the harvesters asks whether it is [light: evening] yet. [pay candle for hint]"
      - A summer you once had drifts by, asking you back. [pay charm for calm]
      cache:
      - You find a picker’s dinner, fresh as the day it was packed.
      stranger:
      - "A gleaner offers [warmth: a sun-baked stone] for your warmth."
