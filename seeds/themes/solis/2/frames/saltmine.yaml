frames:
  saltmine:
    scale: place
    setting: cave
    biomes: [salt-orchard, glass-fen]
    names:
    - The Ninefold Pit
    - Old Thirsty
    - The White Workings
    openings:
    - The salt mine goes down nine levels, and nothing left in it has ever rotted.
    - Three kingdoms once salted their winter pork from this mine. You can taste it a mile from the pithead.
    - Miners hollowed this hill by following a buried sea. The salt grows back, an inch a year, over everything.
    doors:
    - A miners’ ladder starts <spot>, and goes down to a salt mine.
    - A white-crusted lift cage stands <spot>. Ring twice, and it takes you to a salt mine.
    words:
      worker: a salt-cutter
      horn: a brass shift horn
      food: a ham cured forty years
      garb: a mine inspector’s coat
      tool: a long-handled salt rake
      light: a miner’s cap lamp
      animal: a blind pit canary
    feature:
    - name: Tally Room
      text: Numbered brass tags hang on a board marked ON SHIFT. A new one appears for everyone who comes below.
      spot: beside the tally board
      nook: in a lamp locker
      ploy: Unhook a tag, and its owner dozes for a turn. One of them belongs to <foe>, but guess wrong and a friend drops.
      props: [sign, lamp]
      outer: true
    - name: Pony Stalls
      text: Six names are chalked over six mangers. Hold out some hay, and something warm and invisible eats it.
      spot: in the end stall
      nook: in a manger marked Duchess
      ploy: Lead a ghost pony to <foe> and tie the two together, and she will haul her load anywhere. She kicks whoever ties the knot.
      props: [manger, hay]
      outer: true
    - name: Salt Chapel
      text: Ponies have licked the carved saints faceless. A whisper from the pulpit carries to every corner of the mine.
      spot: below the pulpit
      nook: in the dry font
      ploy: Whisper one command, and <foe> will obey it as the voice of conscience. First you must confess something of your own, aloud.
      props: [statue, altar, benches]
    - name: Boiling House
      text: Iron pans as wide as ponds stand brimful of brine, with kindling laid ready beneath them.
      spot: beside the furnace
      nook: in the coal bunker
      ploy: Light the fires, and steam fills the mine for a turn. You can pass <foe> unseen, but will see no danger coming.
      props: [cauldron, furnace]
      outer: true
    - name: Miners’ Ballroom
      text: Chandeliers of rock salt hang over a polished floor. Stamp, and the echo returns as a hundred dancing boots.
      spot: beside the bandstand
      nook: inside the big drum
      ploy: Dance one hard jig, and <foe> will hide from the approaching mob for a turn. The dancer is too footsore to run afterwards.
      props: [crystals, instrument]
    - name: Carvers’ Shop
      text: Portrait busts line the shelves, each more flattering than the last. A tall uncut block waits beside the chisels.
      spot: beside the carving table
      nook: behind a bishop’s bust
      ploy: Carve your own likeness, and <foe> will stand watching it wherever you leave it. That takes two turns, and the clothes off your back.
      props: [statue, tools, table]
    - name: Cough Ward
      text: Invalids once paid to breathe this air. An hour in their beds cures any cough and loosens the tongue.
      spot: between the iron beds
      nook: under a bolster
      ploy: Invite <foe> here for a lie-down, and every question gets an honest answer. That includes the questions put to you.
      props: [bed]
    - name: Weighbridge
      text: Step on the iron plate and a machine prints your weight, and your worth in sacks of salt.
      spot: beside the stacked sacks
      nook: under the weighman’s desk
      ploy: Feed it a gold coin, and it prints what would buy off <foe> for a turn. It is always your most prized possession.
      props: [scales, sacks, desk]
      outer: true
    danger:
    - name: Brine Lake
      text: A white crust covers deep water. Where it looks grey it breaks underfoot, and closes again overhead.
      spot: on the rocky shore
      nook: far out on the grey crust
      ploy: Whiten the grey patches with loose salt, then lure <foe> across for a ducking. You will not know the safe way back either.
      props: [pool, rocks]
    - name: Low Gallery
      text: Flames burn blue near the floor, where dead moths lie in drifts. Anyone who stoops there falls senseless.
      spot: on a broad rise of rock
      nook: in the floor’s deepest hollow
      ploy: Fill a bag with the low air and empty it over <foe>, who will sleep for a turn. One of you has to stoop.
      props: [pit, rocks]
    - name: Wagon Incline
      text: A loaded wagon strains at a rusty chain uphill. Tread on the rails and it comes down on you.
      spot: in a level siding
      nook: between the rails
      ploy: Loose the wagon, and the crash will draw <foe> here, leaving everything unguarded. Climbing out over the wreck costs you a turn.
      props: [rails, cart, chains]
      outer: true
    - name: Robbed Pillars
      text: Pillars whittled thin as wrists dribble grit whenever you speak. A shout brings down the roof.
      spot: under the one steel arch
      nook: behind the thinnest pillar
      ploy: Lure <foe> under the steel arch and yell. The rubble makes a perfect prison, for two if you are slow.
      props: [columns, rubble]
      outer: true
    - name: Winding House
      text: A flywheel spins on, fringed with rags. Pass within arm’s reach and it takes your cloak, then you.
      spot: behind the engineman’s railing
      nook: under the flywheel
      ploy: Carry the long cable to <foe> and hook it on, and the wheel reels in your catch. Stopping it in time costs a finger.
      props: [wheel, machine, railing]
      outer: true
    - name: Needle Roof
      text: Salt spikes hang overhead, and their points litter the floor. The warmth of a flame drops them like spears.
      spot: under an iron awning
      nook: among the fallen points
      ploy: Leave your lantern in the middle and call for <foe>, who will be caged by falling spikes. You will need another lantern.
      props: [spikes, crystals]
    - name: Thirsty Drift
      text: A rat lies flat as a bookmark. Stir this dust and it drinks your waterskin, then starts on you.
      spot: on a pegged tarpaulin
      nook: deep in the dust
      ploy: Throw a pinch over <foe>, who must go off in search of water. Whoever carries the dust is too parched to speak.
      props: [sand, bones]
      outer: true
    - name: Powder Store
      text: Felt slippers wait by the door. Black grains crunch between the kegs, and one nailed boot would ignite them.
      spot: behind the blast wall
      nook: between two leaking kegs
      ploy: Walk in on <foe> with a keg and a candle, and name your terms. The keg leaks, and the candle drips.
      props: [barrels, boots]
    opportunity:
    - name: Assay Office
      text: Behind glass, a balance holds <treasure>. The case opens if you load the outer pan exactly, in silver.
      spot: beside the workbench
      nook: among the crucibles
      props: [scales, table, pots]
      outer: true
    - name: Crystal Grotto
      text: Clear cubes of salt shatter, contents and all, if struck. An hour’s licking will open the one around <treasure>.
      spot: on a glittering terrace
      nook: in a dry cleft
      props: [crystals, rocks]
    - name: Cheese Vault
      text: Three hundred cheeses ripen here. The one that the mice ignore is a smuggler’s wax dummy, and contains <treasure>.
      spot: between the shelves
      nook: under a cheesecloth
      props: [shelves]
      outer: true
    - name: Wishing Sump
      text: Nothing sinks in this brine, but it scalds every cut. Swim out among the miners’ offerings to reach <treasure>.
      spot: near the brink
      nook: behind a heap of offerings
      props: [pool, rocks]
    - name: Whale Seam
      text: A whale lies in the wall, salted whole. Prop its jaws, crawl down its throat, and you reach <treasure>.
      spot: below the great white flank
      nook: behind a flipper
      props: [bones, crystals]
    - name: Changing House
      text: Clothes hang from the roof on chains. Climb the jammed one, thirty feet, to a coat sagging with <treasure>.
      spot: between the boot benches
      nook: in a tin bath
      props: [clothes, chains, benches]
      outer: true
    - name: Pay Window
      text: A machine pays for ten sacks of salt, but checks only their weight. Satisfy it, and out drops <treasure>.
      spot: by the paymaster’s railing
      nook: in the chest for fines
      props: [machine, sacks, railing]
      outer: true
    - name: Widows’ Niche
      text: A dead miner lies fresh as a bridegroom. Hold his cold hand for a turn, and he releases <treasure>.
      spot: by the mourners’ benches
      nook: behind the wreaths
      props: [coffin, flowers, benches]
    normal:
    - Narrow rails run through a glittering tunnel.
    - A trouser-polished wooden slide, with steps beside it.
    - Three ladders, their rungs furred with crystals.
    - A low passage where the air tastes of tears.
    - A pony road, grooved at the height of the harness.
    - Planks laid along a gutter of warm brine.
    - A winding cut, striped pink and white like bacon.
    - An avenue of pit props, each with a girl’s name.
    blocked:
    - text: Salt has grown across the tunnel. Melt it with fresh water (<at>), or dig and blunt a blade.
      key: A cask marked SWEET WATER, NO WASHING is still full.
    - text: The lift cage is stuck between levels. Fit its lever (<at>), or climb the cable and skin your palms.
      key: The lift’s lever has been driven in as a coat peg.
    - text: The roof has fallen in. Blast through with the cartridge (<at>), or wriggle over and leave your armour.
      key: One blasting cartridge stands in a boot, keeping dry.
    - text: Brine fills a dip to the roof. Sink through in lead clogs (<at>), or claw along, ruining your rations.
      key: A diver’s lead clogs weigh down the corners of a plan.
    - text: Wild goats pack the passage, licking the walls. Draw them off with liquorice (<at>), or push through and be butted.
      key: A jar of liquorice is labelled BOYS AND GOATS KEEP OFF.
    - text: A gale of salt grit howls through here. Wear the goggles (<at>), or arrive blind for a turn.
      key: A knee-high snowman, made of salt, sports a good pair of goggles.
    hidden:
    - text: An air shaft behind the sacking, just wide enough for shoulders.
      clue: A sheet of sacking breathes in and out.
    - text: A smugglers’ crawl, plugged with a block that slides on lard.
      clue: One block of salt in the wall has finger holes.
    - text: A strikers’ bolthole, boarded over and whitewashed to match the rock.
      clue: One patch of the white wall has brush marks in it.
    - text: A dry stream bed runs behind a pane of salt, thin as sugar.
      clue: Your lamplight sinks a long way into one stretch of wall.
    - text: The pit boys’ short cut, under a broken barrow.
      clue: Small bare footprints lead to an overturned barrow, and stop.
    - text: A walled-up gallery, where the knocking spirits will show you the loose stone.
      clue: Every tap on the wall is answered, a little further left.
    entrances:
    - A farmer’s well has turned salty. Lower its bucket all the way, and ride down.
    - At the clock’s second step, a cabbage patch overhead collapses and leaves a ramp.
    - The pithead cage runs by itself at six, morning and evening, for anyone carrying lunch.
    extras:
    - Old Dorcas sits <spot>, aged a hundred and sixty. She trades directions for descriptions of the weather, and dares not go up.
    - A miner’s lunch waits <nook>, a century old and perfectly good. The note from his wife says that she forgives him.
    - A tub of pink salt stands <spot>. Packed in it, a wound gets no worse for a week, and no better.
    - Pickled tongues in a jar have been left <nook>. They click when a roof is about to fall, and gossip otherwise.
    - A taxman camps <spot>, weighing everyone twice. He charges duty on any salt gained, but knows who has passed today.
    wandering:
    - A white crab, left over from the buried sea, hunts for the tide.
    - Two salt thieves waddle by with their trousers tied at the ankle.
    - A knee-high knocking spirit tests the props, and chalks a cross on one.
    - A doe, lost below since spring, tries to lick your hands.
    - The gas-burner crawls past in wet sacking, pushing a candle on a pole.
    - A cheesemonger rolls a runaway cheese home, and could use a shoulder.
