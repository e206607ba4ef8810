biomes:
  charcoal-pits:
    blurb: The burners’ mounds never go out, and the smoke never lifts. You hear things long before you see them.
    places:
    - name: The Nine Clamps
      text: Domes of turf stand in a ring, each leaking smoke from its crown. You can see only one at a time. Burners who walk round them at night always count ten.
    - name: The Watcher’s Post
      text: A burner sat here five nights together, for the fire must never be left. The ground is worn into a cup. On the sixth he slept, and fell forwards, and the mound was open.
    - name: Stump Country
      text: Oaks were felled here for miles, and the stumps come out of the haze one by one. Each has three crosses chopped into it. Sap still runs from them, dark and warm.
    - name: The Sod Huts
      text: Cones of poles and turf huddle by the track, with sacks for doors. Coughing comes from each as you approach. It stops when you lift the sack, and the bracken bed is cold.
    - name: Cordwood Alleys
      text: Logs are stacked higher than your head, in lanes that turn and turn. Smoke roofs them over. Somebody in the next lane is keeping pace with you, and stops when you do.
    - name: The Calling Post
      text: "A board and mallet hang where five paths meet. Burners knock twice, and steer home by the answer. A warning has been cut above it: never follow three knocks."
    - name: The Black Pond
      text: Soot lies on the water so thickly that it looks like more ground. Buckets stand ready along the edge. A line of footprints goes straight out from the bank, slowly closing.
    - name: The Tar Kiln
      text: Pine roots sweat in a clay funnel, and the pitch creeps down a spout into barrels. One barrel has been hooped with extra iron. The tar inside it rises and falls.
    - name: The Burnt Chapel
      text: The whole building has turned to charcoal without falling. Every peg and carved leaf is perfect, and rings when tapped. So are the people in the front pew.
    - name: Ashfall
      text: Grey flakes come down without a pause, and lie knee deep among the trunks. They smother every sound. Your own tracks are gone by the time you look back for them.
    - name: The Bloomery
      text: A clay furnace glows through the murk, with leather bellows at its side. It is shaped like a woman in labour. The smiths have hung it with teeth, and will not say whose.
    - name: The Hollow Hearth
      text: Fire got into the roots here a generation ago, and has been spreading underground. The trees stand dead and hot. Smoke pours from cracks in the path.
    - name: The Sack Road
      text: Pack ponies have trodden a black trench through the wood. Their bells sound ahead of you, then behind. You press against the bank to let them by, and only the smoke moves.
    - name: The Hazel Coppice
      text: Straight rods spring from old stools, too close to see between. They are cut every seventh year. A child’s smock has been tied to one clump, which nobody has touched since.
    - name: The Collier’s Grave
      text: A burner is buried where he worked, under a small mound built like a large one. It has a vent at the top. His sons keep it alight, and dare not stop.
    - name: The Shifting Screens
      text: Hurdles woven with bracken stand about to break the wind. They make rooms and passages in the smoke. Whenever you turn round, one has been moved a little nearer.
    - name: The Spared Yew
      text: One tree is left in a mile of cinders. Axes are sunk in its trunk, a dozen of them, with the bark closing over. No burner will say what became of the owners.
    - name: The Raking Ground
      text: Fresh coals lie spread in rings, tinkling as they cool. Women pick them over on their knees, by touch. Whatever is not wood goes into a separate basket.
    - name: The Lookout Pine
      text: Pegs lead up a bare trunk into the brown air. The forester climbed it to find where the smoke ends. Blood has run down the pegs, from higher than you can see.
    - name: The Potash Vats
      text: Lye drips from tubs of sodden ash, and your eyes stream. Nothing grows where it has splashed. Long hair floats in the largest tub, and the rim is clawed.
    - name: The Outlaws’ Camp
      text: They came here because no sheriff could find them. Strings run from the fire pit to the spring, the woodpile and the sleeping place. One string runs out into the smoke, and is slack.
    - name: The Red Noon
      text: The pall thins over this clearing, and the sun shows like a dying coal. Burners bring their infants here to see it. Small handprints cover a boulder, in soot.
    prowler:
    - "A [name: burner’s child], burnt from head to foot, is stopping vents with clay. She comes at your mouth with a handful."
    - Something is coughing its way along the woodstack, turning over logs. The coughing stops, very close.
    - "A [salt: living ember] has burned its way through a sleeper’s ribs. It leaves him, and crawls towards your hem."
    - Half its fur burnt off, a marten drags itself along the hot turf. Mad with pain, it goes for your throat.
    - A footpad is knocking on a board, to draw the lost towards him. You hear his cudgel leave his belt.
    - "[flame: Smoke with fingers] is feeling its way out of a silent hut. It finds your face, and closes over it."
    - An adder lies along the foot of a mound, for the heat. It is as black as the ground, until it strikes.
    - "A [iron: moss wife] is binding up the stumps of her trees. She smells woodsmoke on you, and bares splinter teeth."
    - The bark stripper works by feel, ringing one trunk after another. His hand lands on your shoulder, and the knife follows.
    - "A [salt: charred hand] is raking through the ashes, still hot. It finds your ankle and grips."
    - Blinded by sparks, a lurcher is quartering the ground for its master. It bites whatever it blunders into.
    - "A [name: voice like your mother’s] is calling someone in to supper. The thing that makes it crouches just beside the path."
    - Wood wasps are boring into a hot log, each as long as a finger. They rise together, stings out.
    - "Something [iron: thin and sooty] is tearing open a clamp beside a sleeping family. Seen, it flings live coals at your eyes."
    - "Your [flame: shadow on the smoke] is busy with something, its back turned. It straightens up holding a billet."
    - A woman sieves ash for her husband’s teeth. She hears you tread in it, and comes with the tongs.
    brute:
    - "The [name: master burner] is building a clamp round an upright stake. It needs someone living inside, and he has heard you."
    - A bear with smouldering fur is tearing open huts, and those inside. You hear it turn.
    - "One mound has [salt: risen on legs of cordwood], with the watcher burning inside. Fire shows as it leans over you."
    - Axe strokes come steadily nearer through the smoke. The feller has been blind for years, and cuts whatever stands upright.
    - "A [iron: burnt oak] drags its roots from hearth to hearth, stamping out the men who tend them. It finds your trail."
    - The smith has taken to quenching his blades in blood. He draws one white from the fire, and listens for your step.
    - "[flame: Wolves] are driving a pony in circles, using the smoke as cover. The old leader peels off towards you."
    - A man dipped in burning pitch is staggering between the trees. He seizes whoever is near, and cannot let go.
    - "The [name: forester] is nailing poachers’ hands to a gate. The hammering stops, and his steps come towards you."
    - A stag goes by with its antlers alight, firing the thickets. It wheels at your cough and lowers its head.
    - "The [salt: one who fell through] is climbing out of the mound, still glowing. He means to find who left him there."
    - A dead carrier comes down the track, with six burning sacks roped to his back. He tramples what he cannot see.
    - "An [iron: ash hag] is raking the hearths for burners’ bones. She finds too few, and turns the rake on you."
    - The outlaw chief sits among the gnawed bones of his band, sharpening a bill. He hears you breathe.
    - "A [flame: pillar of black smoke] walks against the wind, stooping over sleepers. None of them gets up, and it bends to you."
    - Two sawyers work a pit saw through a log that screams. They lift the blade clear and carry it towards you.
    hazard:
    - The ground curves upward, and your soles are hot. You have walked on to a clamp, and it is hollow.
    - The smoke turns from white to blue. Burners are running, unseen, and a mound somewhere near has begun to roar.
    - "Birds lie unmarked all over this dell. Your [flame: candle shrinks], and a pleasant drowsiness is spreading from your knees."
    - A long creak sounds overhead, and someone far off shouts a warning. You cannot see which way the tree is leaning.
    - Soft grey ash covers the path. A dropped twig lands on it and bursts into flame.
    - "[salt: Lye] has overflowed across the track, and a pony lies skinned in it. The stepping logs are slimy and far apart."
    - "Your stick finds nothing ahead. There are sawpits all through this clearing, each [flame: brimming with smoke]."
    - A wedge squeals out of a log stack above you. The whole hillside of timber shifts by an inch.
    - "[name: Someone calls you] from the left, then the right, in a friend’s voice. Between the two lies a burning pit."
    - Warm tar has spread beneath the leaves, and holds your heel. A thread of fire is travelling along it.
    - "[iron: Wolf traps] were set here before the smoke came down. You hear one snap, and a hare begins to shriek."
    - Sparks are settling on your shoulders, faster than you can brush them off. The canopy has caught, somewhere above the murk.
    - The coppice has been cut on the slant, leaving a floor of points. Smoke hides everything below your waist.
    - "[salt: Soot] crawls up your legs against the draught, tightening as it goes. A deer stands nearby, entirely cased in it."
    - "You pass the same [iron: notched stump] again, and breathing is harder each time. Something has turned the path into a ring."
    - The furnace wall ticks, and a bright crack runs down it. Channels for the slag cross the ground on every side.
    spirit:
    - A burner slept for one hour, and the fire took his family’s hut. He asks you to keep him awake. [pay candle for calm]
    - "A [iron: woman with bark for skin] shows you the axe marks. She asks what you have made that was worth a tree. [pay hp for hint]"
    - "A lost child takes your hand in the [flame: smother]. He asks you not to look down at him, and to keep walking. [pay candle for scout]"
    - From inside a sealed mound, a woman asks whether the three days are up. She went in of her own will. [pay charm for hint]
    - "A shape too burnt to know asks you [name: who it was]. It has only a buckle to show you. [pay charm for calm]"
    - An old collier is still choking, years after his burial. He begs one clean breath from your mouth. [pay hp for scout]
    - The man who sold the wood for a witch’s burning sold them green. He asks if that made it longer. [pay hp for calm]
    - "The [salt: fire] speaks through a vent, in a whisper. It names those it has burned, and asks for your flame. [pay candle for hint]"
    - A wife has knocked on the board every night for thirty years. She asks you to answer, just once, as him. [pay charm for calm]
    - Smoke takes the shape of a house that you once lived in. Someone at the door asks why you left. [pay hp for hint]
    - "A pedlar died ten paces from the road. He asks you to [flame: show him] how near it was. [pay candle for scout]"
    - "A [name: hunter] shot at a shape in the haze, and heard it speak. Will you go and see what he hit? [pay hp for scout]"
    - The ghost of the whole forest stands round you for a moment, in leaf. It asks you to plant something. [pay charm for scout]
    - "A girl scrubs at her [salt: blackened arms], because her mother will not know her. She asks if it is coming off. [pay charm for hint]"
    - "Two burners hid a [iron: murdered traveller’s] body in their clamp. Each asks you to believe that it was the other. [pay candle for calm]"
    - An ember lies in a dead man’s cupped hands, the last of his hearth. He asks you to carry it bare. [pay hp for calm]
    cache:
    - Your foot finds a clay pot in the embers. Inside is barley, left by a burner who never returned.
    - A spring rises under a slab, with a wet cloth left beside it. You wash your eyes and bind your mouth.
    - Goose grease and dock leaves are kept in a crock by every hearth. This one is nearly full, and soothes your burns.
    - A gust opens a shaft of clean air. You stand in it and cough until your chest is empty.
    - Wild raspberries have sprung up on an old burn. You find them by smell, and pick them by touch.
    - A side of venison has hung forgotten in the smoke all year. Beneath the black crust it is sound.
    - One hut has a sheepskin on the bed, and a door that fits. You sleep with your face to the cool earth.
    - A birch has been tapped, and the horn beneath is brimming. The sap takes the taste of soot away.
    stranger:
    - "A burner’s mound is splitting, and he needs someone light to climb it with turf. He offers [flame: a coal that never greys]."
    - "Her eyes seared shut, a smelter asks you to draw the bloom from her furnace. She gives you [iron: the first piece]."
    - "A carrier’s ponies have bolted into hot ash. Lead them out, and he parts with [salt: their salt stone]."
    - "An outlaw wants the brand cut from his shoulder, and lashes out in his pain. He confides [name: what the smoke answers to]."
    - "A woodwife has an axe head lodged in her side, too hot to hold. Pull it, and [iron: the steel] is yours."
    - "Go into a burning hut for a grandmother’s bundle. She unpicks it and counts you out [salt: three pinches of salt]."
    - "The tar boiler needs a blocked spout cleared by hand. For that he will dip you [flame: a pitch torch]."
    - "A hoarse woman asks you to shout for her son until your throat bleeds. She leaves you [name: his name to call on]."
    bearings:
    - drawn in soot on birch bark
    - knocked out on a distant board
    - glowing in a raked bed of embers
    - blazed on a scorched trunk
    - daubed in tar on a hurdle
    - coughed by someone you never see
    - charred into a rake handle
    - written with a finger in ash
    thresholds:
    - The smoke parts, for the first time in days. You have been walking through some other place without knowing it.
    - One clamp was opened and found to have no floor. The burners put a hurdle across it, and moved their camp.
    - A track of spilled charcoal leads to whoever has been buying it. No burner has ever followed it to the end.
    - Fire cleared this thicket, and laid bare what the trees had been planted to hide.
    - Clean air is blowing from between two woodstacks. It smells of somewhere that has never had a fire.
    table:
      prowler:
      - "Something small and scorched darts from the [flame: smoke]."
      - A soot-faced thief slashes at your pack.
      brute:
      - "A [name: burner] looms up, swinging his rake."
      - A burning boar crashes through the hurdles.
      hazard:
      - The turf breaks, and there is fire underneath.
      - "[salt: Choking fumes] roll across the path."
      spirit:
      - An unseen weeper asks to be led out. [pay candle for scout]
      - "A [iron: felled tree’s] ghost asks for blood. [pay hp for calm]"
      cache:
      - Chestnuts lie roasting at a mound’s edge.
      stranger:
      - "Beat out a collier’s burning coat, for [flame: his tinderbox]."
