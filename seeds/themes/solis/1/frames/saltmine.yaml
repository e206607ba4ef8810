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
    - A miners' ladder starts <spot>, and goes down to a salt mine.
    - Lift the white-crusted hatch <spot>, and steps lead you into a salt mine.
    words:
      worker: a salt-cutter
      horn: a brass shift horn
      food: a ham cured forty years
      garb: a mine inspector's coat
      tool: a long-handled salt rake
      light: a miner's cap lamp
      animal: a blind pit canary
    feature:
    - name: Tally Room
      text: Numbered brass tags hang on a board marked ON SHIFT. A new one appears for everyone who comes below.
      spot: beside the tally board
      nook: in a lamp locker
      ploy: Unhook a tag and its owner dozes for a turn. Of the newest, one belongs to <foe> and the rest to you.
      props: [shelves, lamp]
      outer: true
    - name: Pony Stalls
      text: Six names are chalked over six mangers. Hold out some hay, and something warm and invisible eats it.
      spot: in the end stall
      nook: in Duchess's manger
      ploy: The ghost pony would haul away anything, even <foe>, if you can get a rope on both. She kicks.
      props: [stalls, hay]
      outer: true
    - name: Salt Chapel
      text: Ponies have licked the carved saints faceless. A whisper from the pulpit carries to every corner of the mine.
      spot: below the pulpit
      nook: in the dry font
      ploy: It would reach <foe> as the voice of conscience, provided you first confess something of your own aloud.
      props: [statue, altar, benches]
    - name: Boiling House
      text: Iron pans as wide as ponds stand brimful of brine, with kindling laid ready beneath them.
      spot: beside the furnace
      nook: in the coal bunker
      ploy: Light it, and the mine fills with steam for a turn. You could walk right past <foe>, or into anything.
      props: [cauldron, furnace]
      outer: true
    - name: Miners' Ballroom
      text: Chandeliers of rock salt hang over a polished floor. Stamp, and the echo returns as a hundred dancing boots.
      spot: beside the bandstand
      nook: inside the big drum
      ploy: One hard jig would convince <foe> that a mob is coming. The dancer is too footsore to run afterwards.
      props: [columns, crystals, benches]
    - name: Carvers' Shop
      text: Portrait busts line the shelves, each more flattering than the last. A tall uncut block waits beside the chisels.
      spot: at the carving table
      nook: behind a bishop's bust
      ploy: Spend two turns carving, dress the result in your own clothes, and <foe> will watch it while you go elsewhere.
      props: [statue, shelves, table]
    - name: Cough Ward
      text: Invalids once paid to breathe this air. An hour in their beds cures any cough and loosens the tongue.
      spot: between the iron beds
      nook: under a bolster
      ploy: Talk <foe> into a lie-down, and every question gets an honest answer. That includes the questions put to you.
      props: [bed, curtain]
    - name: Weighbridge
      text: Step on the iron plate and a machine prints your weight, and your worth in sacks of salt.
      spot: beside the stacked sacks
      nook: in the weighman's desk
      ploy: Feed it a gold coin and a name, and it prints the smallest bribe that <foe> would accept.
      props: [machine, sacks, desk]
      outer: true
    danger:
    - name: Brine Lake
      text: A white crust covers deep water. Where it looks grey it breaks underfoot, and closes again overhead.
      spot: on the rocky shore
      nook: far out on the grey crust
      ploy: Dust the grey with loose salt, and <foe> would take it for floor. So might you, coming back.
      props: [pool, rocks]
    - name: Low Gallery
      text: Flames burn blue near the floor, where dead moths lie in drifts. Anyone who stoops there falls senseless.
      spot: on a high shelf of rock
      nook: at the very lowest point
      ploy: A bag filled down there would hold one good nap for <foe>. One of you has to stoop.
      props: [pit, rocks]
    - name: Wagon Incline
      text: A loaded wagon strains at a rusty chain uphill. Tread on the rails and it comes down on you.
      spot: in a level siding
      nook: between the rails
      ploy: The crash would bring <foe> to look. It would also bury the track, and whatever you had left here.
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
      text: A flywheel spins on, fringed with rags. Pass within arm's reach and it takes your cloak, then you.
      spot: behind the engineman's railing
      nook: under the flywheel
      ploy: Hook the end of the long cable to <foe>, and the wheel does the rest. There is no brake.
      props: [wheel, machine, ropes]
      outer: true
    - name: Needle Roof
      text: Salt spikes hang overhead, and their points litter the floor. The warmth of a flame drops them like spears.
      spot: under an iron awning
      nook: among the fallen points
      ploy: Stand your lantern in the middle, call for <foe>, and wait in the dark. You will need another lantern.
      props: [spikes, crystals]
    - name: Thirsty Drift
      text: A rat lies flat as a bookmark. Stir this dust and it drinks your waterskin, then starts on you.
      spot: on a pegged tarpaulin
      nook: deep in the dust
      ploy: A thrown pinch would send <foe> off in search of water. Whoever carries it is too parched to speak.
      props: [sand, bones]
      outer: true
    - name: Powder Store
      text: Felt slippers wait by the door. Black grains crunch between the kegs, and one nailed boot would ignite them.
      spot: behind the blast wall
      nook: between two leaking kegs
      ploy: Walk in on <foe> with a keg and a candle, and you may name your terms. The keg leaks a trail.
      props: [barrels, sacks]
    opportunity:
    - name: Assay Office
      text: Behind glass, a balance holds <treasure>. The case opens if you load the outer pan exactly, in silver.
      spot: beside the workbench
      nook: among the crucibles
      props: [table, pots]
      outer: true
    - name: Crystal Grotto
      text: One clear cube has grown around <treasure>. A hammer would shatter both, but an hour's licking would work.
      spot: on a glittering terrace
      nook: in a dry cleft
      props: [crystals, rocks]
    - name: Cheese Vault
      text: Three hundred cheeses ripen here, and a smuggler's one contains <treasure>. The mice avoid it, since it is wax.
      spot: between the shelves
      nook: under a cheesecloth
      props: [shelves]
      outer: true
    - name: Wishing Sump
      text: Nothing sinks in this brine. Far out bobs <treasure>. Swimmers discover every cut they have.
      spot: near the brink
      nook: on the ledge for offerings
      props: [pool, rocks]
    - name: Whale Seam
      text: A whale lies in the wall, salted whole. Prop its jaws, crawl down its throat, and you reach <treasure>.
      spot: below the great white flank
      nook: behind a flipper
      props: [bones, crystals]
    - name: Changing House
      text: Clothes hang from the roof on chains. One coat, its chain jammed five fathoms up, sags with <treasure>.
      spot: along the boot benches
      nook: in a tin bath
      props: [chains, rack, benches]
      outer: true
    - name: Pay Window
      text: A slotted machine guards <treasure>. It pays out for ten full sacks of salt, but checks only their weight.
      spot: by the paymaster's railing
      nook: in the drawer for fines
      props: [machine, sacks]
      outer: true
    - name: Widows' Niche
      text: A dead miner lies fresh as a bridegroom, holding <treasure>. He lets go if another hand takes his overnight.
      spot: by the mourners' benches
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
    - An avenue of pit props, each with a girl's name.
    blocked:
    - text: Salt has grown across the tunnel. Melt it with fresh water (<at>), or dig and blunt a blade.
      key: A cask marked SWEET WATER, NO WASHING is still full.
    - text: The lift cage is stuck between levels. Fit its lever (<at>), or climb the cable and skin your palms.
      key: The lift's lever has been driven in as a coat peg.
    - text: The roof has fallen in. Blast through with the cartridge (<at>), or wriggle over and leave your armour.
      key: One blasting cartridge stands in a boot, keeping dry.
    - text: Brine fills a dip to the roof. Sink through in lead clogs (<at>), or claw along, ruining your rations.
      key: A diver's lead clogs weigh down the corners of a plan.
    - text: Wild goats pack the passage, licking the walls. Draw them off with liquorice (<at>), or push through and be butted.
      key: A jar of liquorice is labelled BOYS AND GOATS KEEP OFF.
    - text: A gale of salt grit howls through here. Wear the goggles (<at>), or arrive blind for a turn.
      key: A snowman made of salt sports a good pair of goggles.
    hidden:
    - text: An air shaft behind the sacking, just wide enough for shoulders.
      clue: A sheet of sacking breathes in and out.
    - text: A smugglers' crawl, plugged with a block that slides on lard.
      clue: One block of salt in the wall has finger holes.
    - text: A strikers' bolthole, boarded over and whitewashed to match the rock.
      clue: One patch of the white wall has brush marks in it.
    - text: A dry stream bed runs behind a pane of salt, thin as sugar.
      clue: Your lamplight sinks a long way into one stretch of wall.
    - text: The pit boys' short cut, under a broken barrow.
      clue: Small bare footprints lead to an overturned barrow, and stop.
    - text: A walled-up gallery, where the knocking spirits will show you the loose stone.
      clue: Every tap on the wall is answered, a little further left.
    entrances:
    - A farmer's well has turned salty. Lower its bucket all the way, and ride down.
    - At the clock's second step, a cabbage patch overhead collapses and leaves a ramp.
    - The pithead cage runs by itself at six, morning and evening, for anyone carrying lunch.
    extras:
    - Old Dorcas sits <spot>, aged a hundred and sixty. She trades directions for descriptions of the weather, and dares not go up.
    - A miner's lunch waits <nook>, a century old and perfectly good. The note from his wife says that she forgives him.
    - A tub of pink salt stands <spot>. Packed in it, a wound gets no worse for a week, and no better.
    - Pickled tongues in a jar have been left <nook>. They click when a roof is about to fall, and gossip otherwise.
    - A taxman camps <spot>, weighing everyone twice. He charges duty on any salt gained, but knows who has passed today.
    wandering:
    - A white crab, left over from the buried sea, hunting for the tide.
    - Two salt thieves waddle by with their trousers tied at the ankle.
    - A knee-high knocking spirit tests the props, and chalks a cross on one.
    - A doe, lost below since spring, tries to lick your hands.
    - The gas-burner crawls past in wet sacking, pushing a candle on a pole.
    - A cheesemonger rolls a runaway cheese home, and could use a shoulder.
    home:
      trouble: strike
      titles:
      - Until the Apple Rots
      - The Longest Shift
      - One Good Apple
      opening: The goblins signed on at the salt mine until an apple should rot. Nothing rots down there. After two centuries they have seen the joke and stopped the pumps, and tonight the brine will eat through the pillars that hold up the town.
      signs:
      - A placard leans <spot>, showing an apple and a very hopeful worm.
      - Pump handles are stacked <spot>, each tied with a black ribbon.
      - A goblin's payslip lies <nook>. Two hundred years come to fourpence, less candles.
      - Goblin children have drawn the sun <spot>, from hearsay. It has legs.
      clock:
      - Brine seeps over every floor, and the pillars start ticking.
      - A street gives way overhead, and its church bell tolls.
      - The market square sinks into the mine, with everyone on it.
      want:
        who: Steward Nettlejaw
        text: Steward Nettlejaw chairs the strike <spot>. Get the apple from <foe> and spoil it, and she offers working pumps and a silver seam.
      foe:
        who: Overman Crale
        text: Overman Crale sits <spot>, polishing the apple, a blasting charge in his lap. He yields only to the Company, or to decay.
      levers:
      - text: The pump boy has smuggled in a maggot, and hidden its matchbox <nook>. Released within ten paces of <foe>, it finds the apple.
        rumour: The pump boy keeps creeping off to <where> with scraps of peel.
      - text: Company luggage, stowed <nook>, holds <garb>. Its wearer could demand the apple for testing, and <foe> would salute and watch it eaten.
        rumour: The last man from head office got as far as <where>, then bolted.
      secrets:
      - text: A doctor's report to <want> is buried <nook>. The bargain keeps the goblins fresh too. When it ends, the eldest thirty will die.
        rumour: The steward took the doctor's letter to <where>, and came back without it.
      - text: Crale's diary is hidden <nook>. His sick daughter was signed on with the goblins, to keep her alive. She lasts while the apple does.
        rumour: Every year the overman carries a child's birthday cake to <where>.
      wandering: A blackleg hired by <foe> hurries past, wearing false goblin ears.
      beyond: Whatever might end the apple's bargain was confiscated by <foe> and dumped here, far from the workings. Goblin pickets have followed the tracks.
