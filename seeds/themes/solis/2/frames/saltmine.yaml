frames:
  saltmine:
    about: A salt mine, nine levels deep.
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
    - This salt mine has streets, a chapel and a ballroom, all cut from one white stone.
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
      seen: Brass tags crowd a board marked ON SHIFT, above rows of lamp lockers.
      text: The lockers hold forty filled lamps and a drum of oil.
      shape: chamber
      spot: beside the tally board
      nook: in a lamp locker
      props: [sign, lamp, barrels]
      outer: true
    - name: Pony Stalls
      seen: Six names are chalked over six mangers. Something unseen is chewing hay.
      text: The ghost ponies are harmless. The hay is deep enough to hide in.
      shape: gallery
      spot: in the end stall
      nook: in a manger marked Duchess
      ploy: Hitch a ghost pony to <foe>, and she drags her load off for a turn. She kicks whoever ties the knot [harm 2 dodge].
      props: [manger, hay]
      outer: true
    - name: Salt Chapel
      seen: Saints licked faceless by ponies stand round a tall white pulpit.
      text: The pulpit hides one person, and overlooks every bench.
      shape: apse
      spot: below the pulpit
      nook: in the dry font
      ploy: Whisper a reproach from the pulpit, and <foe> will falter for a turn, taking it for conscience. There is only one way down.
      props: [statue, altar, benches]
    - name: Boiling House
      seen: Iron pans of brine steam on hinges, over a long, low furnace.
      text: One heave tips a pan, scalding everyone in front [harm 2 dodge].
      shape: hall
      spot: beside the furnace
      nook: in the coal bunker
      ploy: Light the fires, and steam fills the mine for a turn. You can pass <foe> unseen, but will see no danger coming.
      props: [cauldron, furnace]
      outer: true
    - name: Miners’ Ballroom
      seen: Rock-salt chandeliers tinkle above a bandstand and a polished floor.
      text: Their ropes are tied off at the bandstand. Cut, one drops [harm 2 dodge].
      shape: octagon
      spot: beside the bandstand
      nook: inside the big drum
      props: [crystals, instrument]
    - name: Carvers’ Shop
      seen: Flattering busts line the shelves. Life-sized figures wait under dust sheets.
      text: Anyone standing still under a sheet passes for unfinished work.
      shape: ell
      spot: beside the carving table
      nook: behind a bishop’s bust
      props: [statue, tools, table]
    - name: Cough Ward
      seen: Iron beds stand in rows, their sheets stiff with crystals.
      text: The beds run on castors, and make a quick barricade or ram.
      shape: nave
      spot: between the iron beds
      nook: under a bolster
      props: [bed]
    - name: Weighbridge
      seen: An iron plate fills half the floor, walled in by stacked sacks.
      text: A crawlway under the plate hides two, who hear everything above.
      shape: chamber
      spot: beside the stacked sacks
      nook: under the weighman’s desk
      props: [scales, sacks, desk]
      outer: true
    danger:
    - name: Brine Lake
      seen: A white crust, blotched with grey, stretches out from a rocky shore.
      text: Grey patches break underfoot and close overhead. The white bears any weight.
      harm: 2 endure
      shape: lake
      spot: on the rocky shore
      nook: under a stranded skiff
      ploy: Whiten the grey patches with loose salt, then lure <foe> across for a ducking. You will not know the safe way back either.
      props: [pool, rocks]
    - name: Low Gallery
      seen: Dead moths and rats lie in drifts along the floor’s hollows.
      text: Bad air lies knee deep there. Whoever falls or stoops in it chokes.
      harm: 2 endure
      shape: gallery
      spot: on a broad rise of rock
      nook: on a ledge above the hollows
      ploy: Fill a bag with the low air and empty it over <foe>, who will sleep for a turn. One of you has to stoop.
      props: [bones, rocks]
    - name: Wagon Incline
      seen: Rails climb to a loaded wagon. One link of its chain gapes.
      text: Jolting a rail snaps the chain, and the wagon sweeps the slope.
      harm: 3 dodge
      shape: stair
      spot: in a level siding
      nook: behind the buffers
      ploy: Loose the wagon, and the crash will draw <foe> here, leaving everything unguarded. Climbing out over the wreck costs you a turn.
      props: [rails, cart, chains]
      outer: true
    - name: Robbed Pillars
      seen: Pillars whittled thin as wrists dribble grit around one steel arch.
      text: Knocking a pillar drops slabs on everyone beside it. The steel arch will hold.
      harm: 3 dodge
      shape: hall
      spot: under the one steel arch
      nook: behind the thinnest pillar
      ploy: Kick out a pillar as <foe> enters, and rubble wins you a turn. Digging yourself out ruins a weapon.
      props: [columns, rubble]
      outer: true
    - name: Winding House
      seen: A flywheel thunders behind a railing, its spokes fringed with rags.
      text: Anyone who leans or is pushed over the railing is wound in.
      harm: 2 dodge
      shape: round
      spot: beside the engineman’s stool
      nook: in the grease locker
      ploy: Hook the long cable to <foe>, who spends a turn getting loose. Paying it out takes you beside the wheel [harm 2 dodge].
      props: [wheel, machine, railing]
      outer: true
    - name: Needle Roof
      seen: White spikes hang above a dented iron awning and a shaky ladder.
      text: Jogging the ladder brings spikes down on anyone outside the awning.
      harm: 2 dodge
      shape: cavern
      spot: under an iron awning
      nook: among the fallen points
      props: [spikes, crystals, ladder]
    - name: Thirsty Drift
      seen: Fine dust banks round a tarpaulin. A rat lies flat as a bookmark.
      text: Running or falling here raises dust that sucks the water out of flesh.
      harm: 1 endure
      shape: tee
      spot: on a pegged tarpaulin
      nook: under the tarpaulin’s edge
      ploy: Throw a pinch over <foe>, who must spend a turn finding water. Whoever carries the dust is too parched to speak.
      props: [sand, bones]
      outer: true
    - name: Powder Store
      seen: Felt slippers wait by a blast wall. Black grains glitter between the kegs.
      text: Nailed boots or dropped steel among the kegs flash the spilt powder.
      harm: 2 dodge
      shape: chamber
      spot: behind the blast wall
      nook: between two leaking kegs
      ploy: Walk in on <foe> with a keg and a candle, and buy a turn’s parley. The keg leaks [harm 2 dodge].
      props: [barrels, boots]
    opportunity:
    - name: Assay Office
      seen: Acid bottles teeter on an iron cabinet, beside a workbench and balance.
      text: Forcing the cabinet topples them [harm 2 dodge]. It holds <treasure>.
      shape: chamber
      spot: beside the workbench
      nook: among the crucibles
      props: [scales, table, pots]
      outer: true
    - name: Crystal Grotto
      seen: Clear cubes rise in terraces. The highest has something dark at its heart.
      text: Climb the razor edges [harm 1 dodge] with water, to melt out <treasure>.
      shape: cavern
      spot: on a glittering terrace
      nook: in a dry cleft
      props: [crystals, rocks]
    - name: Cheese Vault
      seen: Cheeses crowd sagging shelves. Mice have sampled all but one, at the bottom.
      text: It is wax, and props up tons [harm 2 dodge]. Inside is <treasure>.
      shape: nave
      spot: between the shelves
      nook: under a cheesecloth
      props: [shelves]
      outer: true
    - name: Wishing Sump
      seen: Boots and wreaths float on green brine. A bundle bobs in the middle.
      text: The brine scalds swimmers [harm 1 endure]. The bundle, ten yards out, holds <treasure>.
      shape: shaft
      spot: near the brink
      nook: behind a heap of offerings
      props: [pool, rocks]
    - name: Whale Seam
      seen: A whale lies in the wall, salted whole. Something glints behind its teeth.
      text: Unpropped, the jaws drop on anyone inside [harm 3 dodge]. The glint is <treasure>.
      shape: cavern
      spot: below the great white flank
      nook: behind a flipper
      props: [bones, crystals]
    - name: Changing House
      seen: Clothes dangle on chains, high over the boot benches. One coat sags oddly.
      text: Its rusted chain means a thirty-foot climb [harm 2 dodge] to reach <treasure>.
      shape: hall
      spot: between the boot benches
      nook: in a tin bath
      props: [clothes, chains, benches]
      outer: true
    - name: Pay Window
      seen: Behind a barred window, a pay bag hangs half through a chute.
      text: A spring shutter chops at reaching arms [harm 2 dodge]. The bag holds <treasure>.
      shape: ell
      spot: by the paymaster’s railing
      nook: in the chest for fines
      props: [window, sacks, railing]
      outer: true
    - name: Widows’ Niche
      seen: A dead miner lies among wreaths, fresh as a bridegroom, hugging a parcel.
      text: He fights [threat 3] unless given something else to hold. It is <treasure>.
      shape: apse
      spot: by the mourners’ benches
      nook: behind the wreaths
      props: [coffin, flowers, benches]
    normal:
    - Narrow rails run through a glittering tunnel.
    - A trouser-polished wooden slide, with steps beside it.
    - Three ladders, their rungs furred with crystals.
    - A low passage where the air tastes of tears.
    - A pony road, grooved by harness.
    - Planks laid along a gutter of warm brine.
    - A winding cut, striped pink and white like bacon.
    - Pit props, each carved with a girl’s name.
    - A tunnel licked smooth to pony height.
    - Canvas air doors slap shut, one after another.
    - A ledge beside a seam of small, surprised fish.
    - Salt crunches between walls scored with pay tallies.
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
    - A miner’s map is scratched on a shovel <spot>. All the lawful tunnels are on it.
    - A miner’s lunch waits <nook>, a century old and perfectly good. The note from his wife says that she forgives him.
    - A tub of pink salt stands <spot>. Packed in it, a wound gets no worse for a week, and no better.
    - Pickled tongues in a jar have been left <nook>. They click when a roof is about to fall, and gossip otherwise.
    - A rescue stretcher leans <spot>, with fifty feet of rope strapped to it.
    wandering:
    - A cart-sized white crab [threat 3], left by the buried sea, snips open waterskins, seeking the tide.
    - Two salt thieves [threat 1] waddle by, trousers tied at the ankle, and want no witnesses.
    - A knocking spirit chalks a cross on the prop beside you, which splits [harm 2 dodge].
    - A stag [threat 2], lost below since spring, charges the first lamp it sees.
    - A candle stub floats along the gutter, towards a hissing crack [harm 2 dodge].
    - <name>, a lost pedlar with split lips, snatches at the nearest waterskin.
    - A pickled overseer [threat 2], dead ninety years, whips everyone he meets towards the rock face.
    - An empty wagon rattles along on its old timetable, and does not brake [harm 2 dodge].
    - A pillar of salt [threat 3] shuffles ahead of you, and attacks anyone who looks back.
    - Crystal-crusted rats [threat 1] are dragging a ham home, and stop to compare it with you.
    loot:
    - a salt cellar shaped like a ship, which rattles near poison [worth 2]
    - a rose carved from pink salt, thorns and all [worth 2]
    - a silver canary, which faints a minute before any roof falls [worth 3]
    - a crystal holding one live shrimp and a spoonful of the buried sea [worth 3]
    - the first overseer’s pick, which digs without a sound [worth 3]
    - a queen’s betrothal ring, thrown down the shaft for luck [worth 4]
    - a pouch of black salt, for a king’s table [worth 2]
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
