biomes:
  bell-foundry:
    blurb: Melt, pour, ring, crack, melt again. Nothing here has ever come out whole, so hit it and it breaks.
    places:
    - name: The Pouring Floor
      text: Chains run. Ladles swing. Bronze drops white down the runners, spits, bucks and vanishes into the sand. The floor splits a little wider with every heat. Step over it and keep moving.
    - name: Loam Shop
      text: Clay, dung, goat hair. Tread it, slap it on, sweep it smooth, bake it. Paddles thump in the troughs all round you, and the stink climbs into your clothes to stay.
    - name: The Skull Cracker
      text: Up goes the iron ball. Down it comes. Failed bells burst across the yard, each yelling its one note, and the belt hauls the bits away. Up goes the ball again.
    - name: Number Two Furnace
      text: It roars. It gulps whole oaks. It has split from hearth to crown, been strapped, split again and been strapped again. Chalk on the door says SHE’LL DO ANOTHER WEEK.
    - name: The Tuning Lathe
      text: A bell spins mouth up, and the cutter bites. It screams. Gold curls fly, pile up and crunch under your boots. Shave, strike, listen, swear. Cut too deep, and it’s scrap.
    - name: Fettlers’ Alley
      text: Chisels chatter down both walls. Files rasp, wheels shriek, sparks hose across the gangway at belt height. Everything rough gets knocked off here. Tuck your elbows in and walk fast.
    - name: The Bellows Deck
      text: Sixty oxhides heave up, hang and slam down. The draught drags you three steps forward, then shoves you two back. Patches flap on the patches. Time it right and you gain ground.
    - name: Great Maud’s Pit
      text: They dug deep, poured eighty tons and snapped every crane trying to lift her. There she sits. Planks cross her crown. Stamp once and she growls up through your knees.
    - name: The Clapper Forge
      text: Trip hammers pound in a row, big, bigger, biggest. Iron squashes like cheese. The anvils jump, the rivets jump, your teeth jump. A sign on the beam shakes too hard to read.
    - name: The Quench
      text: Hot iron hits cold water and the whole shed howls. Steam punches the roof. Rain falls back, black and warm, and the tanks squirt it out through every seam.
    - name: Scrap Mountain
      text: Cannon, kettles, doorknockers, a general and most of his horse. Tip it, sort it, smash it, shovel it. The heap skids and clatters as you climb. It all melts the same.
    - name: The Proving Frame
      text: Eight bells swing at once, and all eight are cracked. They clank like buckets falling downstairs. The oak frame sways, the bolts squeal, and mortar pours down your neck. Cover your ears.
    - name: The Shouting Room
      text: This is where the shift comes to rest. Felt pads the walls, mugs rattle on their hooks, and a good bellow carries nearly a yard. Every mug leaks. Drink quickly.
    - name: Letter Bench
      text: Punches bang mottoes into wet loam, backwards. I CALL THE LIVING. I BREAK THE LIGHTNING. Lately they have given up, and the last dozen moulds just say HERE GOES.
    - name: The Slag Tip
      text: Tubs race out, hit the buffer and throw. Fire slops down the bank, crusts, ticks and bursts. Stay on the black, stay off the red, and never trust the grey.
    - name: Gantry Five
      text: Climb. Grab the rail, feel it give, grab the next. Up top is a whole second foundry, on girders. Hooks whip past, hung with bells. Far below, the ladles crawl like sparks in soot.
    - name: The Knockout
      text: Sledges swing and baked moulds burst. Dust boils up. Out of each heap rises a new bell, smoking, perfect, and everything stops for one breath. Tink. The sledges start again.
    - name: Tin Dock
      text: Barges butt the wharf. Ingots shoot down the slide, slam, stack and topple. Thirteen of copper to four of tin, says the wall, and a hundred crossings-out argue with it.
    - name: The Stitching Bay
      text: Drill it, pin it, clamp it, pray. Split bells hang in slings with iron staples marching up their sides. A staple pings loose and buries itself in the door beside you.
    - name: The Sally Loft
      text: Wheels whirl, hemp twists, red wool whips into the lay. New bell ropes leap up through holes in the ceiling and crash back in coils. Never stand in one. Never hang on.
    - name: Big Stack
      text: You duck in at the foot of the chimney and the updraught rips the sweat off you. Soot rockets past. Daylight winks through a split that runs all the way up.
    - name: The Prentice Yard
      text: Little bells jangle on every nail, lumpy, lopsided, first tries. Hammers with sawn-down handles rattle on a low bench. Over it, burnt in deep, runs the lesson. HOT BRONZE LOOKS COLD.
    prowler:
    - A handbell scuttles past on its clapper, snapping up rivets. It skids, swings round and goes for your kneecap.
    - "“Catch!” The rivet boy slings them red-hot at anyone [word: standing idle]. His clay arm is splitting, but he winds up again."
    - "Tongs stalk the gangway, grabbing things and dunking them. [edge: One jaw wobbles]. They clack twice and charge your nose."
    - "Up from [light: the ash] pops a clay cricket, big as a boot. It bolts a coal, belches and jumps at you."
    - "A [warmth: splash of bronze] missed the mould and never settled. It skitters about, hunting for a boot to fill."
    - Bang, bang, bang. A clock jack with a split head hits everything twelve times. He finishes the pipe and starts on you.
    - Metal shavings knot themselves into a hedgehog. It shreds a glove, spits out the thumb and wants one with filling.
    - "The tuning fork walks on its points, shattering jars. It hums, hunts up the scale and finds [word: the note] of your teeth."
    - "One belfry jackdaw came in with the scrap. Deafened, furious, it steers by [light: crashing into things] and pecking them."
    - "A soot imp jams the damper, kicks the gauge and [word: cackles]. Then it sees you watching and grabs a chisel."
    - Flung off its spindle, a chipped grindstone laps the shop. It chews through a bench leg and lines up on yours.
    - Flap, screech, clang. A weathercock has fought its way out of the melt, half a wing short, and it slashes at everything.
    - The gaffer’s canary got bronzed, and the plating pinches. She pecks a chain to bits, drops it and flies at you.
    - "[warmth: Wax] runs from a mould, stands up as a little bishop and starts flinging boiling handfuls of itself. Its aim improves."
    - A bad note got loose at the last tuning. It zips round splitting bricks, then dives for your ear.
    - "Hand [edge: bellows] hop from spark to spark, puffing up fires. They wheeze, suck in a mouthful of embers and take aim."
    brute:
    - "The biggest bell has jumped her frame. She waddles, booms and drops over anything that moves. [edge: A crack] gapes up her waist."
    - "“Shift it!” [word: The gaffer] ploughs down the shop, flinging slackers into the scrap. Fire shows through the split in his forehead."
    - A crucible stumps along on three legs, brimming, dribbling from its side. It wants a mould. You look hollow enough.
    - Slag heaves, stands and grows fists. It pounds a tub flat, sheds a finger and wades in with the rest.
    - "Half melted, a bronze duke drags himself off the heap. He is sabring the workforce, and takes you for their [word: ringleader]."
    - "A smith swings his sledge whenever his mate nods. His mate is long gone. He [light: peers at you], and you just nodded."
    - "Down swoops the crane, [edge: rivets] popping. It snatches a cart, weighs it, hurls it at the fire and comes back for more."
    - An old cannon refuses to be a bell. It backs into a corner, rams itself with bolts and swings its split muzzle.
    - "Baked too fast, a loam giant blunders about, plugging [edge: its cracks] with whatever it can grab. It grabs at you."
    - The treadwheel ox has torn loose, wheel and all. It bellows, smashes a pillar, paws the sand and comes on.
    - "[warmth: Ribs glowing], the stoker shovels in coal, then the barrow, then the door. He needs more. He looks round."
    - A two-ton clapper vaults end over end, looking for something to ring. It tries a wall, then eyes you.
    - "“Stand still for testing!” [word: The inspector] sledges each casting to hear if it’s sound. He has finished the bells, and you’re next."
    - A chain pours off its drum, rears like a snake and lashes a bench to sticks. It swings its hook your way.
    - The anvil has had enough. It bucks off its block, gores the hammer and turns its chipped horn your way.
    - "Snorting sparks, a [warmth: sow] of pig iron rounds up her ingots. You kicked one. She splits a flagstone getting started."
    hazard:
    - "“[word: Ladle coming]!” It lurches down the rail, slopping at every joint, and the gangway is exactly one ladle wide."
    - "That mould went in [warmth: damp]. It hisses, it whistles, it starts to hop. Find something thick and get behind it."
    - A crack races across the floor, forks, and forks again. Red light jumps up through it. Pick a side, fast.
    - "Twang! Strand by strand, the sling lets go of the bell [light: above you]. It spins as it sags."
    - Three drop hammers block the way, slamming in turn. Count them. The third one stutters, and sometimes it hits twice.
    - The furnace plug blows. Bronze sheets across the sand, finds the gutters and starts cutting off your exits.
    - The workers drop their tools and stuff their ears. Overhead, a bell that bursts eardrums is starting to swing. Get under something.
    - "A [edge: drive belt] frays, slaps and walks to the edge of its pulley. When it jumps, it will sweep the whole aisle."
    - Rails sing. Round the bend comes a coke tub, then six more, with the brake lever bouncing along behind.
    - "Castings lie all over the path, [warmth: some cold], some poured ten minutes ago. They match. Spit before you step."
    - "Steam shrieks from a split main, [light: invisible]. It has just sliced a broom in half. Find a way round."
    - "White fumes roll off the melt and the sparrows drop. Hold your breath, [light: spot the vent] and run for it."
    - A stoke door rattles, sucks in smoke and goes quiet. Old hands dive when it does that. Look for a ditch.
    - Sand thunders from a burst hopper. It buries your boots, grabs your shins and keeps coming. A chain dangles somewhere above.
    - A cooling bell ticks faster and faster. Lines shoot across its shoulder. Get past before it bursts.
    - "[edge: Slack rope] whips away through a pulley, coil after coil. Loops cover the floor, and your feet are in among them."
    spirit:
    - "The founder’s daughter gave [word: her voice] to a bell, and it cracked. Her ghost chalks a question: was it worth it? [pay charm for calm]"
    - A dead tuner raps your breastbone, listens and winces. “Cracked! Where? When? Come on, I haven’t got all day!” [pay hp for hint]
    - "“Hold this!” A burnt ghost shoves a [edge: spike] into your fist, shuts his eyes and lifts the sledge. Do you trust him? [pay hp for scout]"
    - "A dead apprentice once spilt the melt on his crew. He grabs your sleeve. Will you go with him to [word: own up]? [pay candle for calm]"
    - A funeral bell starts tolling your years. It gets to your age, hangs there and asks if you want another. [pay candle for hint]
    - "An alarm bell cracked on the night it was needed. It begs you to [word: scream the warning], at full pitch, now. [pay hp for scout]"
    - "“Sign it or scrap it!” A ghostly checker slams your life on the bench, [light: flaws] up, and holds out the pen. [pay charm for hint]"
    - Deaf for fifty years, a moulder seizes your jaw. She never heard her bells. Sing one, hard, so she can feel it. [pay candle for scout]
    - "[warmth: The fire] talks. It offers to melt you, skim off the dross and pour you again. What would you keep? [pay hp for calm]"
    - "Five ghosts stand at six bell ropes. The [edge: spare rope] killed its last ringer. They roar at you to catch hold. [pay hp for scout]"
    - A master smashes his ten-thousandth failure and rounds on you. “Again, or pack it in?” He’ll do whichever you say. [pay candle for hint]
    - Wedding rings were seized for this bell, and the wives hammer inside it. They ask what you would refuse to give up. [pay charm for calm]
    - Everything you ever shouted in temper comes clanging back round the walls. It stops an inch away. Did you mean it? [pay hp for calm]
    - "“Name her!” The gang hoists a newborn bell, split and dying. She needs the name of someone you’ve lost. [pay charm for hint]"
    - "The noise cuts out. Silence walks up, filthy and [warmth: starved], and asks to hide in your head for one minute. [pay candle for calm]"
    - "A shade strains under a fallen beam, holding it off mates long dead. “[light: Are they clear]? Can I drop it?” [pay charm for scout]"
    cache:
    - Bacon spits on a shovel, and its owner has been called to the pour. Flip it, fold it, bolt it.
    - Furnace beer! Thin, salted, a gallon a head. The can leaks, so tip it back and don’t stop.
    - Burn ointment hangs by the bucket, with a stick in it. Slap it on, yell once, and flex. Better.
    - Rake the ashes and out roll potatoes, split and steaming. Juggle one, blow on it, eat it skin and all.
    - Crawl under a bell packed with straw. The din drops dead. Unclench your jaw, stretch your legs, breathe.
    - Yank the chain and the cooling tank dumps on you. Soot sluices off. You gasp, stamp and come up new.
    - Tea stews in an upturned bell, thick enough to plug the crack. Dip a mug. It kicks like a mule.
    - LEAN HERE, says the chalk on a humming post. You lean. It rattles your spine and bangs your shoulder back in.
    stranger:
    - "The moulder binds her clay with ox blood, and is out of ox. Yours would earn [word: a bell that speaks up]."
    - "“Pump!” The bellows man is flagging and the heat is falling. Work till you reel, and take [warmth: a rivet that never cools]."
    - "A pourer needs help with his ladle. You’ll scorch. He pays with [light: the first, shining drop of bronze], on a string."
    - "“It’s cooling too fast! Hug it, give it your heat!” A journeywoman offers [light: a tuning fork that glows as it hums]."
    - "The tinker’s arm won’t reach his dropped punch, down a jagged crack. Yours will. He offers [edge: a chisel that splits anything]."
    - "“Heave!” A rigger wants your back under a slipping beam. It’ll hurt. You get [edge: her rope knife]."
    - "A cracked handbell hops up, begging you to pinch its hot seam shut. It offers [word: a clapper that rings warnings]."
    - "“Hit me,” says a bronze general, “I need to hear my note.” Split your knuckles for [warmth: a medal, hot from the mould]."
    bearings:
    - cast round the lip of a bell
    - bawled in your ear, twice
    - hammered out along a pipe
    - punched into a hot brass tag
    - chalked on the gaffer’s shovel
    - cracking across the wall as you watch
    - spattered in bronze on the sand
    - rung in changes, far overhead
    thresholds:
    - A whole place came in as scrap, swinging from six cranes. It wouldn’t fit the furnace. They dumped it here.
    - Wrong pattern! They rammed it, poured it, knocked off the mould and found they had cast somewhere else, full size.
    - One bell rang so hard that it split the distance. Another place jammed in the crack, and crowbars won’t shift it.
    - The gang sank a casting pit, dug too far and broke into different country. Prop it, rope it off, carry on.
    - The customer couldn’t pay, so the riggers went round, jacked up everything he owned and dragged it back on rollers.
    table:
      prowler:
      - A chipped tool jumps off its hook and flies at you.
      - "A cinder hatches [light: in the gloom], and darts in, spitting."
      brute:
      - A rejected bell rolls at you, split, booming and angry.
      - "A furnace hand swings first and [word: shouts] the warning after."
      hazard:
      - "Heads! Something heavy, [light: unseen], has parted from its hook."
      - Molten bronze breaks out and runs for your boots. Jump!
      spirit:
      - "A scorched ghost [word: bawls] in your face. “What are you for?” [pay charm for hint]"
      - A dead bell tolls your name and demands an answer. [pay candle for calm]
      cache:
      - Somebody’s dinner is rattling on the hot bricks. Grab it.
      stranger:
      - "Haul till it hurts, and a smith flips you [edge: a file]."
