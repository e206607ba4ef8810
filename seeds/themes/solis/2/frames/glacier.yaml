frames:
  glacier:
    about: Ice caves, cut deep into a glacier.
    scale: place
    setting: ice
    biomes: [frost-kennels, glass-fen]
    names:
    - The Blue Quarry
    - Where the Winters Are Kept
    - Under the White Tongue
    openings:
    - Ice-cutters have tunnelled far into this glacier. Every winter that ever fell is stored inside, in order.
    - These blue caves supply ice to six kingdoms. They move a yard downhill each week, groaning as they go.
    - Whatever the mountain swallows, the glacier gives back a century later. The ice-cutters dig in to meet it.
    - This glacier has eaten two villages and a customs post, and is still a mile short of the valley.
    - Every sherbet in the south begins in this glacier, with a saw.
    - By day the tunnels of this glacier glow blue. By night you can hear it walking.
    doors:
    - An empty sledge waits <spot>. Sit, and it runs into the blue caves of a glacier.
    - A tall block of ice stands <spot>. Steps cut inside it lead into a glacier.
    words:
      worker: an ice-cutter
      horn: a curled ibex horn
      food: a wheel of smoked cheese
      garb: a guildmaster’s white bearskin
      tool: a pair of ice tongs
      light: a tallow lamp with mica panes
      animal: an ermine on a ribbon
    feature:
    - name: Sledge Dock
      seen: Blocks addressed to distant palaces wait in straw. A loaded sledge strains downhill.
      text: One chock holds the sledge. Loosed, it flattens anyone ahead [harm 2 dodge].
      shape: hall
      spot: beside the straw bales
      nook: under a sledge’s tarpaulin
      ploy: Kick out the chock and ride, and you will bowl <foe> over. You stop by hitting something [harm 1 dodge].
      props: [ice, hay]
      outer: true
    - name: Wall of Years
      seen: Every winter has left a stripe in this wall. Dated pegs climb it.
      text: The pegs make a ladder to a ledge, thirty feet up.
      shape: gallery
      spot: below the oldest stripes
      nook: in a sampler’s alcove
      ploy: Wait on the ledge, and drop on <foe> from above. The pegs pull out as you climb, so nobody can follow.
      props: [ice]
    - name: Warming Hut
      seen: A log cabin stands on runners, with soup simmering on its stove.
      text: Its door bars from inside. Three people can push it along.
      shape: chamber
      spot: on the cabin’s porch
      nook: in the firewood box
      ploy: Invite <foe> in to supper, and bar the door for a turn’s talk. The pot must be filled from your rations.
      props: [hut, fire, cauldron]
      outer: true
    - name: Mammoth Window
      seen: A mammoth hangs in clear ice, with buttercups in her mouth.
      text: Her tusks stick out at chest height, sharp as pikes [harm 2 dodge].
      shape: apse
      spot: below the great tusks
      nook: in a hollow by her foot
      ploy: Shine a lamp behind her and trumpet, and <foe> will flee for a turn. Everything else comes to look.
      props: [ice, flowers]
    - name: Lens Shop
      seen: Polished discs of ice stand beside a grinding wheel, under a bright skylight.
      text: Held to the light, a disc dazzles one person or kindles straw.
      shape: octagon
      spot: beside the grinding wheel
      nook: under the polishing fleeces
      ploy: Aim the whole rack, and <foe> is snow-blind for a turn. Whoever does the aiming is blind for three.
      props: [wheel, ice]
      outer: true
    - name: Dog Lines
      seen: Empty kennels face a feeding trough. A long harness lies stretched between them.
      text: The harness makes sixty feet of strong line, with bells on.
      shape: yard
      spot: by the feeding trough
      nook: inside the lead dog’s kennel
      ploy: Stretch the harness across the way, and <foe> will be tangled for a turn. Its bells bring company.
      props: [tracks, tub]
      outer: true
    - name: Icicle Organ
      seen: Tuned icicles hang in a row above a platform and some mallets.
      text: The lowest note drops the whole row, like a portcullis [harm 2 dodge].
      shape: nave
      spot: on the player’s platform
      nook: in the mallet chest
      ploy: Play the signal for Collapse, and <foe> will drop everything and run for the open. Nobody will heed a true alarm afterwards.
      props: [instrument, ice]
    - name: Waiting Wall
      seen: Lost climbers hang deep in the ice. Chalked dates say when each arrives.
      text: Anyone standing still behind the loose front slab passes for one of them.
      shape: ell
      spot: beside the mourners’ bench
      nook: among the waiting wreaths
      ploy: Call out, then stand rigid behind a clear slab. <foe> will pass within reach, taking you for dead. The wait costs a toe.
      props: [ice, benches, flowers]
    danger:
    - name: Snow Bridge
      seen: A smooth white span sags across a crevasse, marked only by knee prints.
      text: It bears a crawler, and drops anyone who stands. Only the edge is solid.
      harm: 3 dodge
      shape: chasm
      spot: on the rocky abutment
      nook: at the middle of the span
      ploy: Crawl across and jeer, and <foe> will come running and drop into the crevasse for two turns. You lose the bridge.
      props: [bridge, pit, rocks]
      outer: true
    - name: Glacier Mill
      seen: Below a gritted terrace, a glassy floor slopes to a roaring shaft.
      text: Whoever leaves the grit without spikes or a rope slides in.
      harm: 3 dodge
      shape: shaft
      spot: on a wide gritted terrace
      nook: on a shelf above the shaft
      ploy: Lure <foe> onto the slope, and one shove means a long ride out to the valley. Whoever shoves goes too, unless roped.
      props: [pit, stream, ice]
    - name: Leaning Towers
      seen: Beyond a rock overhang, ice pillars tall as steeples tick and shed powder.
      text: A shout or a knock topples one. The overhang is safe.
      harm: 3 dodge
      shape: cavern
      spot: under a stout rock overhang
      nook: behind the most tilted pillar
      ploy: Lure <foe> here and provoke a shout, and falling ice will build a prison. You must stand near enough to whisper the insult.
      props: [columns, ice, rubble]
      outer: true
    - name: Closing Gallery
      seen: Past an iron-braced bay, snapped props litter a slot. Its walls squeal.
      text: Disturbing the last whole prop closes the walls on anyone between them.
      harm: 2 dodge
      shape: gallery
      spot: in an iron-braced bay
      nook: behind the last whole prop
      ploy: Start a chase and time your dash, and the walls will wedge <foe> fast behind you. Setting off late will cost you some ribs.
      props: [logs, ice]
    - name: Still Pool
      seen: A fox stands on the shingle, frozen solid, its tongue in a pool.
      text: The water is colder than ice, and freezes whatever touches it.
      harm: 2 endure
      shape: lake
      spot: on the shingle bank
      nook: on an islet of stone
      ploy: Fill a flask on a string and throw it, casing <foe> in ice to the neck. One stumble on the way freezes you instead.
      props: [pool, ice, rocks]
      outer: true
    - name: Saw Floor
      seen: Numbered squares cover a frozen lake, beside a stage. Some have wet edges.
      text: Wet-edged squares flip underfoot, and close again overhead. The dry ones hold.
      harm: 2 endure
      shape: hall
      spot: on the loading stage
      nook: on the farthest square
      ploy: Dust the cuts with snow and lure <foe> across, for an icy ducking. Then you cannot tell the squares apart either.
      props: [ice, pit]
      outer: true
    - name: Blue Chapel
      seen: Lovely light falls past a canvas screen, onto three frozen, smiling, upturned faces.
      text: Whoever looks up beyond the screen sits and freezes, until slapped.
      harm: 2 resist
      shape: apse
      spot: behind a canvas screen
      nook: in a seated figure’s lap
      ploy: Bring <foe> to admire the light, and you will both sink into a frozen doze. Have a friend ready to slap you awake.
      props: [ice, curtain]
    - name: Worm Beds
      seen: Around a patch of cinders, black threads lean from the snow towards you.
      text: They are worms, and give bare skin frostbite. They will not cross ash.
      harm: 1 endure
      shape: cavern
      spot: on a patch of cinders
      nook: deep in the blackest drift
      ploy: Tip a shovelful over <foe>, who will be too numb to grip anything. Whoever carries the shovel there fares no better.
      props: [ice]
    opportunity:
    - name: Moraine Heap
      seen: Boulders teeter on a gravel bed. A strap sticks out near the bottom.
      text: Pulling topples them [harm 3 dodge]. Unstacked from above, they uncover <treasure>.
      shape: cavern
      spot: on a level bed of gravel
      nook: between two scratched stones
      props: [rocks, rubble]
      outer: true
    - name: Cold Larder
      seen: Hams hang in rows. Something growls in a nest of rinds and sacking.
      text: A wolverine [threat 2], which will chase a thrown ham, lies on <treasure>.
      shape: nave
      spot: between the rows of hams
      nook: in a butter barrel
      props: [tracks, barrels, sign]
      outer: true
    - name: Courier’s Block
      seen: A frozen messenger holds out a parcel, from the saddle of a frozen pony.
      text: Tugging topples both [harm 2 dodge]. Warmed, his fingers release <treasure>.
      shape: ell
      spot: beside his frozen pony
      nook: in a stiff saddlebag
      props: [ice, statue]
    - name: Carvers’ Yard
      seen: Ice swans await a banquet. One, sitting on a box, has misty breath.
      text: She attacks [threat 2] anyone without a flame. The box holds <treasure>.
      shape: yard
      spot: among the carving stands
      nook: under a heap of shavings
      props: [bird, ice, table]
      outer: true
    - name: Bubble Vault
      seen: Great bubbles bulge from a silvery dome, creaking. One has a bundle inside.
      text: Struck, it explodes [harm 2 dodge]. Pricked, it sighs and drops <treasure>.
      shape: round
      spot: under the silvery dome
      nook: in an old sample crate
      props: [ice, crystals]
    - name: Buried Village
      seen: A spire and roofs poke from the floor. Something gleams down one chimney.
      text: The flue wedges anyone in armour [harm 1 endure]. Below is <treasure>.
      shape: cross
      spot: beside the church spire
      nook: in the belfry
      props: [hut, ice, bell]
    - name: Mother’s Step
      seen: Frozen coats cover an offering stone. Behind it, a crack holds a package.
      text: The crack bites [harm 2 dodge] unless stuffed with clothing. Inside is <treasure>.
      shape: apse
      spot: before the offering stone
      nook: behind the frozen garlands
      props: [altar, ice]
      outer: true
    - name: Green Hollow
      seen: Ferns and moss surround a bubbling spring, with a jar at the bottom.
      text: It scalds [harm 2 endure] until cooled with ice. The jar holds <treasure>.
      shape: lake
      spot: on a bank of moss
      nook: under the driest ferns
      props: [pool, flowers]
    normal:
    - A blue tunnel, rippled like the roof of a mouth.
    - Cut steps, with old sacking frozen on for grip.
    - Sledge rails, laid on a bed of sawdust.
    - Ladders lashed end to end over a crack.
    - A meltwater channel, dry until the afternoon.
    - Red flags mark a line through glittering frost.
    - The gap between ice and bedrock, at a stoop.
    - A gallery where your reflection lags in the walls.
    - A polished chute, with a knotted rope beside it.
    - Planks over a stream that runs without a sound.
    - A passage furred with frost flowers, big as cabbages.
    - A sooty tunnel, from the year of the volcano.
    blocked:
    - text: A sheer ice wall interrupts the way. Strap on the crampons (<at>), or cut steps until your hands bleed [harm 1 endure].
      key: Crampons hang from a peg, with a retirement speech tied on.
    - text: A waterfall has frozen across the tunnel. Rot it with rock salt (<at>), or burn all your spare fuel.
      key: Someone has been licking a sack of pink rock salt.
    - text: The winch for the cable car lacks its handle. Fit one (<at>), or swing over and drop your pack.
      key: A winch handle has been borrowed for stirring porridge.
    - text: Waist-deep slush floods the passage. Borrow the sealskin waders (<at>), or wade in and freeze [harm 1 endure].
      key: Sealskin waders stand upright by themselves, frozen in mid-stride.
    - text: A half-thawed cave bear [threat 4] plugs the way. Tempt her out with honey (<at>), or squeeze past the waking end.
      key: Bilberry honey fills a crock marked FOR FROSTBITE ONLY.
    - text: Powder snow hides a field of holes. Feel ahead with the probe (<at>), or fall in one [harm 1 dodge].
      key: A folding avalanche probe is flying somebody’s socks.
    hidden:
    - text: A crawl behind a pane of ice no thicker than a window.
      clue: One patch of wall rings like a wineglass when brushed.
    - text: Last year’s tunnel, carried sideways by the glacier and drifted shut.
      clue: A handrail runs straight into a snowbank.
    - text: A smugglers’ chute, stopped with a loose cube of ice.
      clue: Straw sticks out all round one square of ice.
    - text: A warm vent, just wide enough, behind a beard of hoarfrost.
      clue: Frost feathers tremble in one corner, and smell of eggs.
    - text: A marmots’ run, enlarged by a trapped cutter with a spoon.
      clue: A worn-out spoon is stuck beside a very large burrow.
    - text: Clear ice steps, invisible until something is scattered on them.
      clue: Spilled soot hangs in mid-air, in three level stripes.
    - text: A drained melt pipe, behind a frozen blanket.
      clue: A blanket is nailed up where there is nothing to keep warm.
    - text: A crevasse, packed with sawdust that is easily dug out.
      clue: A thin stream of sawdust trickles from a seam overhead.
    entrances:
    - At noon the sun melts a skylight, which freezes over again by dusk.
    - Follow the milky river upstream at night, when it shrinks enough to leave headroom.
    - When the clock advances, the glacier lurches, and a new crevasse opens to the sky.
    extras:
    - A two-handed ice saw leans <spot>. In a turn it cuts a block big enough to stop a doorway.
    - A bucket of cinders stands <spot>, enough to make one slope safe to run on.
    - Wrapped blocks of midwinter darkness are stacked <spot>. Each one, broken, gives a room ten minutes of night.
    - A snowball from the first winter is kept <nook>. It never melts, and puts out any fire that it hits.
    - A pair of bone skates has been left <nook>. On level ice, their wearer outruns anything.
    wandering:
    - A runaway block, addressed to a duchess, comes hissing down the passage [harm 2 dodge].
    - A rescue dog [threat 2] drags the smallest of you towards safety, and bites anyone who interferes.
    - Snow fleas pour past like spilled ink. Behind them, the roof cracks and falls [harm 2 dodge].
    - A hunter in a grass cape [threat 2], five thousand years late, wants somebody’s boots.
    - A white pike [threat 3] swims alongside, inside the solid wall, and lunges at the last in line.
    - <name>, an ice thief [threat 1] with a dripping sack, swings tongs at any witness.
    - A sabre-toothed cat [threat 3], thawed as far as the hips, hauls itself after you.
    - A frozen climber [threat 2] clips his rope to the nearest belt, and heads for a crevasse.
    - The wall bulges, squeaks, and lets go a summer’s meltwater [harm 1 endure].
    - An ibex [threat 2] has fallen in from above, and holds you responsible.
    loot:
    - a mammoth’s milk tusk, carved with the hunt that missed her [worth 3]
    - a guildmaster’s silver tongs, for the king’s own ice [worth 2]
    - a smoky crystal as long as a forearm [worth 3]
    - a lost bride’s crown, a century on its way downhill [worth 4]
    - a copper axe, older than any kingdom [worth 2]
    - a snowflake the size of a plate, which never melts [worth 3]
    - a pair of ermine mittens, always warm from someone else’s hands [worth 2]
    - a climber’s gold watch, which runs a minute a year [worth 2]
    - ivory snow goggles that see through any blizzard [worth 2]
    - a rescue dog’s brandy keg, with one swallow gone [worth 1]
    gates:
    - text: A crevasse fifteen feet wide cuts the way, with rotten snow on both lips [harm 3 dodge].
      ways: Saw a slab to bridge it, lasso an icicle and swing, or climb down to where it narrows.
    - text: A woolly rhinoceros [threat 4], frozen in by its heels, fills the tunnel and swings its horn.
      ways: Feed it hay, hood it with a coat, or thaw its heels and stand well aside.
    - text: A torrent of meltwater crosses the passage, and dives under the wall [harm 2 endure].
      ways: Dam it with blocks, cross roped together, or cut it a new channel, which takes a turn.
    - text: A long glass-smooth ramp runs down into a thicket of ice spikes [harm 2 dodge].
      ways: Grit the slope, lower each other on a rope, or send something heavy down first.
    upheavals:
    - verb: drain the summit lake
      control: A wooden bung <spot> holds back a lake of meltwater.
      text: Until the next step, every path is a flume. Waders are swept one room along [harm 1 endure]; anyone on a plank outruns pursuit.
    - verb: let in the blizzard
      control: A chain <spot> opens the storm shutters on the summit.
      text: Until the next step, snow howls along every path, hiding people and tracks. Uncovered faces freeze [harm 1 endure].
    - verb: make the glacier lurch
      control: An iron wedge <spot> is all that holds the glacier still.
      text: Until the next step, ice falls on every path [harm 2 dodge], sparing those who hug the wall. Every door and lock springs open.
