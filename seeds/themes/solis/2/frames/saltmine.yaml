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
    - Every wall of this mine is worth money, which is why so few of them are left.
    - A king’s dowry was dug from this salt mine. The hill above has been sagging ever since.
    - This salt mine has streets, a chapel and its own weather, all cut from one white stone.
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
      seen: Brass tags crowd a board marked ON SHIFT. Several are bright and still swinging.
      text: Everyone below has a numbered tag. Unhooking one makes its owner doze for a turn, once; only trial shows whose is whose.
      shape: chamber
      spot: beside the tally board
      nook: in a lamp locker
      ploy: Unhook a tag, and its owner dozes for a turn. One of them belongs to <foe>, but guess wrong and a friend drops.
      props: [sign, lamp]
      outer: true
    - name: Pony Stalls
      seen: Six names are chalked over six mangers. A wisp of hay rises and is chewed.
      text: For a day’s rations, a ghost pony hauls any load along two paths. Shouted at, she kicks [harm 2 dodge].
      shape: gallery
      spot: in the end stall
      nook: in a manger marked Duchess
      ploy: Hitch a ghost pony to <foe>, and she drags her load off for a turn. She kicks whoever ties the knot [harm 2 dodge].
      props: [manger, hay]
      outer: true
    - name: Salt Chapel
      seen: Saints licked faceless surround a white pulpit. Speaking tubes sprout from it like leeks.
      text: A whisper from the pulpit reaches any one room you name. Everything said here for the next turn goes there too.
      shape: apse
      spot: below the pulpit
      nook: in the dry font
      ploy: Whisper a reproach, and <foe> will falter for a turn, taking it for conscience. First you must confess something of your own, aloud.
      props: [statue, altar, benches]
    - name: Boiling House
      seen: Iron pans as wide as ponds stand brimful on hinges, with kindling laid beneath.
      text: Lit, the pans boil in a turn. Each tips once, scalding everyone at a chosen doorway [harm 2 dodge].
      shape: hall
      spot: beside the furnace
      nook: in the coal bunker
      ploy: Light the fires, and steam fills the mine for a turn. You can pass <foe> unseen, but will see no danger coming.
      props: [cauldron, furnace]
      outer: true
    - name: Miners’ Ballroom
      seen: Rock-salt chandeliers tinkle over a polished floor. Every footfall comes back as twenty.
      text: Stamping sounds like an army in the neighbouring rooms. Each repeat shakes down a chandelier on someone here [harm 2 dodge].
      shape: octagon
      spot: beside the bandstand
      nook: inside the big drum
      ploy: Dance one hard jig, and <foe> will hide from the approaching mob for a turn. The dancer is too footsore to run afterwards.
      props: [crystals, instrument]
    - name: Carvers’ Shop
      seen: Flattering busts line the shelves. A tall white block waits beside a roll of chisels.
      text: Two turns’ carving copies any person or object well enough for lamplight. There is one block, and water melts it.
      shape: ell
      spot: beside the carving table
      nook: behind a bishop’s bust
      ploy: Carve your own likeness, and <foe> will watch it for a turn. That takes two turns, and the clothes off your back.
      props: [statue, tools, table]
    - name: Cough Ward
      seen: Iron beds stand in rows, their sheets stiff with crystals. The air tastes clean.
      text: A turn in bed cures one poison or sickness. Sleepers mutter one secret of their own choosing, and wake crusted in place.
      shape: nave
      spot: between the iron beds
      nook: under a bolster
      ploy: Offer <foe> a bed, and gain a turn while the crust is chipped off. You must lie down first, to show it is safe.
      props: [bed]
    - name: Weighbridge
      seen: An iron plate fills half the floor. Paper tape curls from a machine with fists.
      text: For a coin, it lists everything carried by whoever crosses. Carry salt across, and the machine makes an arrest [threat 3].
      shape: chamber
      spot: beside the stacked sacks
      nook: under the weighman’s desk
      ploy: Feed it a gold coin, and it prints what would buy off <foe> for a turn. It is always your most prized possession.
      props: [scales, sacks, desk]
      outer: true
    danger:
    - name: Brine Lake
      seen: A white crust, blotched with grey, stretches from a rocky shore. Something gurgles underneath.
      text: Grey patches break underfoot and close overhead. A pole finds the firm line; anyone sliding flat on a plank is safe.
      harm: 2 endure
      shape: lake
      spot: on the rocky shore
      nook: far out on the grey crust
      ploy: Whiten the grey patches with loose salt, then lure <foe> across for a ducking. You will not know the safe way back either.
      props: [pool, rocks]
    - name: Low Gallery
      seen: Dead moths lie in drifts along the floor. A dropped lamp burns blue among them.
      text: Bad air lies waist deep. Whoever stoops, falls or is short chokes senseless. It can be bailed into bags like water.
      harm: 2 endure
      shape: gallery
      spot: on a broad rise of rock
      nook: in the floor’s deepest hollow
      ploy: Fill a bag with the low air and empty it over <foe>, who will sleep for a turn. One of you has to stoop.
      props: [pit, rocks]
    - name: Wagon Incline
      seen: Rails climb to a loaded wagon. Its chain ticks, one rusty link gaping.
      text: Treading on a rail snaps the chain, and the wagon sweeps the slope. Step between sleepers, or throw something from the siding.
      harm: 3 dodge
      shape: stair
      spot: in a level siding
      nook: between the rails
      ploy: Loose the wagon, and the crash will draw <foe> here, leaving everything unguarded. Climbing out over the wreck costs you a turn.
      props: [rails, cart, chains]
      outer: true
    - name: Robbed Pillars
      seen: Pillars whittled thin as wrists surround one steel arch. Grit dribbles at every sound.
      text: A shout or clash of weapons drops slabs on everyone outside the arch. Whispers are safe, and so is wrestling.
      harm: 3 dodge
      shape: hall
      spot: under the one steel arch
      nook: behind the thinnest pillar
      ploy: Yell from under the steel arch as <foe> enters, and rubble wins you a turn. Digging yourself out ruins a weapon.
      props: [columns, rubble]
      outer: true
    - name: Winding House
      seen: A flywheel thunders behind a railing, fringed with rags. Its slack cable lashes the floor.
      text: The cable snags cloaks, packs and long hair, and winds them in. Strip to cross, or hook it to something that needs pulling.
      harm: 2 dodge
      shape: round
      spot: behind the engineman’s railing
      nook: under the flywheel
      ploy: Hook the long cable to <foe>, who spends a turn getting loose. Paying it out takes you beside the wheel [harm 2 dodge].
      props: [wheel, machine, railing]
      outer: true
    - name: Needle Roof
      seen: White spikes hang above a dented iron awning. Fallen points surround a crushed lantern.
      text: A flame’s warmth drops spikes on whoever carries it. Cross in the dark, or slide a candle towards someone you dislike.
      harm: 2 dodge
      shape: cavern
      spot: under an iron awning
      nook: among the fallen points
      ploy: Leave your lantern burning and call for <foe>, who loses a turn among falling spikes. You will need another lantern.
      props: [spikes, crystals]
    - name: Thirsty Drift
      seen: Fine dust banks up around a pegged tarpaulin. A rat lies flat as a bookmark.
      text: Anything above a shuffle raises dust that drinks waterskins, then their owners. Pour it a drink first. A bagful dries any puddle.
      harm: 1 endure
      shape: tee
      spot: on a pegged tarpaulin
      nook: deep in the dust
      ploy: Throw a pinch over <foe>, who must spend a turn finding water. Whoever carries the dust is too parched to speak.
      props: [sand, bones]
      outer: true
    - name: Powder Store
      seen: Felt slippers wait by a blast wall. Black grains glitter between the kegs.
      text: Nailed boots or dropped steel flash the spilt powder. Wear the slippers. One keg is still dry enough to blow a door.
      harm: 2 dodge
      shape: chamber
      spot: behind the blast wall
      nook: between two leaking kegs
      ploy: Walk in on <foe> with a keg and a candle, and buy a turn’s parley. The keg leaks [harm 2 dodge].
      props: [barrels, boots]
    opportunity:
    - name: Assay Office
      seen: A balance stands half inside a glass case. Acid bottles teeter on the workbench.
      text: Each wrong load squirts acid [harm 2 dodge]. A label says ONE PINT, SWEET; that much fresh water on the pan frees <treasure>.
      shape: chamber
      spot: beside the workbench
      nook: among the crucibles
      props: [scales, table, pots]
      outer: true
    - name: Crystal Grotto
      seen: Clear cubes rise in glittering terraces. The highest has something dark at its heart.
      text: Blows shatter cube and contents. Warm water or three turns’ licking, among jealous white crabs [threat 2], uncovers <treasure>.
      shape: cavern
      spot: on a glittering terrace
      nook: in a dry cleft
      props: [crystals, rocks]
    - name: Cheese Vault
      seen: Three hundred cheeses ripen on sagging shelves. Mice have sampled very nearly all of them.
      text: The unnibbled one is wax, and props up a shelf. Pull it unreplaced and tons roll [harm 2 dodge]. It contains <treasure>.
      shape: nave
      spot: between the shelves
      nook: under a cheesecloth
      props: [shelves]
      outer: true
    - name: Wishing Sump
      seen: Coins, boots and wedding rings float on green brine. A bundle bobs in the middle.
      text: Nothing sinks, but the brine scalds anyone wounded [harm 2 endure] and eats through rope. The bundle holds <treasure>.
      shape: shaft
      spot: near the brink
      nook: behind a heap of offerings
      props: [pool, rocks]
    - name: Whale Seam
      seen: A whale lies in the wall, salted whole. Something glints far behind its open jaws.
      text: Weight on the tongue snaps the jaws shut [harm 3 dodge], unless they are propped. Ten yards down the throat is <treasure>.
      shape: cavern
      spot: below the great white flank
      nook: behind a flipper
      props: [bones, crystals]
    - name: Changing House
      seen: Clothes dangle on chains, high over the boot benches. One coat sags oddly.
      text: Its chain is jammed, thirty feet up. The other clothes throttle climbers [threat 2], unless dressed as miners. The pocket holds <treasure>.
      shape: hall
      spot: between the boot benches
      nook: in a tin bath
      props: [clothes, chains, benches]
      outer: true
    - name: Pay Window
      seen: A brass clerk waits behind a railing, beside a hopper marked TEN SACKS, ONE WAGE.
      text: It checks only weight; four people would do. The hopper then empties into rollers [harm 2 dodge], and out drops <treasure>.
      shape: ell
      spot: by the paymaster’s railing
      nook: in the chest for fines
      props: [machine, sacks, railing]
      outer: true
    - name: Widows’ Niche
      seen: A dead miner lies among wreaths, fresh as a bridegroom, one fist tightly closed.
      text: Prise it, and he rises [threat 3]. Hold it for a turn, numbing your hand until tomorrow, and he releases <treasure>.
      shape: apse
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
    - A tunnel licked smooth to the height of a pony.
    - Canvas air doors slap shut, one after another.
    - A ledge beside a seam of small, surprised fish.
    - Salt crunches like snow between walls scored with pay tallies.
    blocked:
    - text: Salt has grown across the tunnel. Melt it with fresh water (<at>), or dig and blunt a blade.
      key: A cask marked SWEET WATER, NO WASHING is still full.
    - text: The lift cage is stuck between levels. Fit its lever (<at>), or climb the cable and skin your palms [harm 1 endure].
      key: The lift’s lever has been driven in as a coat peg.
    - text: The roof has fallen in. Blast through with the cartridge (<at>), or wriggle over and leave your armour.
      key: One blasting cartridge stands in a boot, keeping dry.
    - text: Brine fills a dip to the roof. Sink through in lead clogs (<at>), or claw along, ruining your rations.
      key: A diver’s lead clogs weigh down the corners of a plan.
    - text: Wild goats pack the passage, licking the walls. Draw them off with liquorice (<at>), or be butted [harm 1 dodge].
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
    - text: A drained brine main, big enough for crawling.
      clue: One great pipe rings hollow, and its bolts are only painted on.
    - text: An untaxed tunnel, behind a stack of dummy sacks.
      clue: Five sacks in a heap are sewn to each other.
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
    - A cart-sized white crab [threat 3], left by the buried sea, snips open waterskins, seeking the tide.
    - Two salt thieves [threat 1] waddle by, trousers tied at the ankle, and want no witnesses.
    - A knee-high knocking spirit tests the props, and chalks a cross on one.
    - A doe, lost below since spring, tries to lick your hands.
    - The gas-burner crawls past in wet sacking, pushing a candle towards a hissing crack [harm 2 dodge].
    - A cheesemonger rolls a runaway cheese home, and could use a shoulder.
    - A pickled overseer [threat 2], dead ninety years, whips everyone he meets towards the rock face.
    - An empty wagon rattles along on its old timetable, and does not brake [harm 2 dodge].
    - A pillar of salt [threat 3] shuffles ahead of you, and attacks anyone who looks back.
    - Crystal-crusted rats [threat 1] are dragging a ham home, and stop to compare it with you.
    loot:
    - a salt cellar shaped like a ship, which rattles near poison [worth 2]
    - a pink salt rose that keeps one corpse fresh indefinitely [worth 2]
    - a silver canary, which faints a minute before any roof falls [worth 3]
    - a crystal holding one live shrimp and a spoonful of the buried sea [worth 3]
    - the first overseer’s pick, which digs without a sound [worth 3]
    - a queen’s betrothal ring, thrown down the shaft for luck [worth 4]
    - a pouch of black salt, enough for three thresholds that ghosts cannot cross [worth 2]
    - a bundle of royal salt licences, signed and left blank [worth 3]
    - a chess set in grey and white salt, with ponies for knights [worth 2]
    - a pit band’s cornet, engraved SECOND PLACE [worth 1]
    gates:
    - text: A shaft twenty feet wide cuts the way. Ore buckets whirl across it [harm 2 dodge].
      ways: Leap for a bucket, jam the pulley with something iron, or cut handholds round the rim.
    - text: A blind salamander [threat 3] fills the tunnel, licking the wall and snapping at footsteps.
      ways: Throw a noise elsewhere, offer it something sweet, or cross the roof timbers barefoot.
    - text: Firedamp hisses through a long, pitch-black maze of props. Any flame ignites it [harm 3 dodge].
      ways: Grope through on a rope, plug the crack with clay, or fire it from afar, alerting everyone.
    - text: Salt blades grow across the passage as fast as they are broken [harm 2 dodge].
      ways: Grease the walls, crawl through inside something rigid, or have one person stay behind, smashing.
    upheavals:
    - verb: let in the brine
      control: A sluice wheel <spot> floods the tunnels with brine.
      text: Until the next step, paths run chest deep. Waders are swept one room along [harm 1 endure]; anything, however heavy, can be floated.
    - verb: reverse the great fans
      control: A red lever <spot> throws the mine’s fans into reverse.
      text: Until the next step, salt gales scour every path, killing flames and tracks. Uncovered faces are flayed [harm 1 endure].
    - verb: loose the wagons
      control: A brake pin <spot> holds back every wagon in the mine.
      text: Until the next step, wagons hurtle along every path [harm 2 dodge]. The rails sing first, and a rider outruns any pursuit.
