frames:
  glacier:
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
      text: Blocks wait in straw, addressed to distant palaces. A loaded sledge strains at its chock, pointing inwards.
      spot: beside the straw bales
      nook: under a sledge’s tarpaulin
      ploy: Kick out the chock and ride, and you will shoot through the tunnels and bowl <foe> over. You stop by hitting something.
      props: [ice, hay]
      outer: true
    - name: Wall of Years
      text: Every snowfall has left a stripe. Put your tongue to any, and you remember everything that happened that winter.
      spot: below the oldest stripes
      nook: in a sampler’s alcove
      ploy: Taste the worst winter that <foe> remembers, and you will know exactly what to threaten. The nightmares are yours from then on.
      props: [ice]
    - name: Warming Hut
      text: A cabin stands on runners, its stove lit. By mountain law, no blow may be struck while soup simmers.
      spot: on the cabin’s porch
      nook: in the firewood box
      ploy: Invite <foe> to supper, and you can talk safely until the pot is dry. It must be filled from your rations.
      props: [hut, fire, cauldron]
      outer: true
    - name: Mammoth Window
      text: A mammoth hangs in clear ice, with buttercups in her mouth. Her eye turns towards any lie.
      spot: below the great tusks
      nook: in a hollow by her foot
      ploy: Bring <foe> here for questioning, and she will expose every falsehood. She is just as attentive to your side of things.
      props: [ice, flowers]
    - name: Lens Shop
      text: Discs of ice are ground here. Racked in line, they send a beam of daylight anywhere in the caves.
      spot: beside the grinding wheel
      nook: under the polishing fleeces
      ploy: Aim the whole rack, and <foe> is snow-blind for a turn. Whoever does the aiming is blind for three.
      props: [wheel, ice]
      outer: true
    - name: Dog Lines
      text: Sledge dogs sleep under humps of snow. They rise as one for anyone who picks up the harness.
      spot: by the feeding trough
      nook: inside the lead dog’s kennel
      ploy: The team will run <foe> to a standstill for a bucket of meat. Afterwards they follow you for life, hungry.
      props: [tracks, tub]
      outer: true
    - name: Icicle Organ
      text: Tuned icicles hang above a rack of mallets. The cutters play them to send orders through the ice.
      spot: on the player’s platform
      nook: in the mallet chest
      ploy: Play the signal for Collapse, and <foe> will drop everything and run for the open. Nobody will heed a true alarm afterwards.
      props: [ice, chest]
    - name: Waiting Wall
      text: Lost climbers drift through the ice, inches a year. Their families have chalked up the dates of arrival.
      spot: beside the mourners’ bench
      nook: among the waiting wreaths
      ploy: Call out, then stand rigid behind a clear slab. <foe> will pass within reach, taking you for dead. The wait costs a toe.
      props: [ice, benches, flowers]
    danger:
    - name: Snow Bridge
      text: A smooth white span crosses a crevasse, sagging slightly. It bears a crawler, and drops anyone who stands.
      spot: on the rocky abutment
      nook: at the middle of the span
      ploy: Crawl across and jeer, and <foe> will come running and drop into the crevasse for two turns. You lose the bridge.
      props: [bridge, pit, rocks]
      outer: true
    - name: Glacier Mill
      text: Meltwater roars down a polished shaft. The floor slopes towards it, and anyone without spikes slides in.
      spot: on a wide gritted terrace
      nook: on a shelf above the shaft
      ploy: Lure <foe> onto the slope, and one shove means a long ride out to the valley. Whoever shoves goes too, unless roped.
      props: [pit, stream, ice]
    - name: Leaning Towers
      text: Pillars of ice, tall as steeples, tick and shed powder. Any sound above a whisper topples one.
      spot: under a stout rock overhang
      nook: behind the most tilted pillar
      ploy: Lure <foe> here and provoke a shout, and falling ice will build a prison. You must stand near enough to whisper the insult.
      props: [columns, ice, rubble]
      outer: true
    - name: Closing Gallery
      text: Snapped props litter this slot. The walls squeal, then close for ten heartbeats, crushing whatever is between them.
      spot: in an iron-braced bay
      nook: behind the last whole prop
      ploy: Start a chase and time your dash, and the walls will wedge <foe> fast behind you. Setting off late will cost you some ribs.
      props: [logs, ice]
    - name: Still Pool
      text: This water is colder than ice. Whatever touches it freezes solid, like the fox drinking at the brink.
      spot: on the shingle bank
      nook: on an islet of stone
      ploy: Fill a flask on a string and throw it, casing <foe> in ice to the neck. One stumble on the way freezes you instead.
      props: [pool, ice, rocks]
      outer: true
    - name: Saw Floor
      text: Numbered squares cover a frozen lake. Those with wet edges are sawn through, and flip over when trodden on.
      spot: on the loading stage
      nook: on the farthest square
      ploy: Dust the cuts with snow and lure <foe> across, for an icy ducking. Then you cannot tell the squares apart either.
      props: [ice, pool]
      outer: true
    - name: Blue Chapel
      text: The light is so lovely that whoever gazes up sits down, and freezes. Three people sit here now, smiling.
      spot: behind a canvas screen
      nook: in a seated figure’s lap
      ploy: Bring <foe> to admire the light, and you will both sink into a frozen doze. Have a friend ready to slap you awake.
      props: [ice, curtain]
    - name: Worm Beds
      text: Black worms, fine as thread, bend from the walls towards you. They swarm onto bare skin, leaving frostbite.
      spot: on a patch of cinders
      nook: deep in the blackest drift
      ploy: Tip a shovelful over <foe>, who will be too numb to grip anything. Whoever carries the shovel there fares no better.
      props: [ice]
    opportunity:
    - name: Moraine Heap
      text: The glacier drops its takings here. Shift the boulders from the top down, or be crushed, to free <treasure>.
      spot: on a level bed of gravel
      nook: between two scratched stones
      props: [rocks, rubble]
      outer: true
    - name: Cold Larder
      text: Villagers store their hams here, and a wolverine steals them. Trap it, says a notice, and earn <treasure>.
      spot: between the rows of hams
      nook: in a butter barrel
      props: [tracks, barrels, sign]
      outer: true
    - name: Courier’s Block
      text: A frozen messenger holds out a parcel. Thaw him with your body heat, and it proves to contain <treasure>.
      spot: beside his frozen pony
      nook: in a stiff saddlebag
      props: [ice, statue]
    - name: Carvers’ Yard
      text: Ice swans await a banquet. One is alive, vicious and very cold. Warm her, and she uncovers <treasure>.
      spot: among the carving stands
      nook: under a heap of shavings
      props: [bird, ice, table]
      outer: true
    - name: Bubble Vault
      text: Each bubble, pricked, releases a sound from long ago. Follow a miser’s mutterings, and you can dig out <treasure>.
      spot: under the silvery dome
      nook: in an old sample crate
      props: [ice, crystals]
    - name: Buried Village
      text: A whole street stands in the ice. Only a very thin person could descend the chimney to <treasure>.
      spot: beside the church spire
      nook: in the belfry
      props: [hut, ice, bell]
    - name: Mother’s Step
      text: Cutters leave gifts for the glacier here. Give her your warmest garment, and the ice slowly pushes out <treasure>.
      spot: before the offering stone
      nook: behind the frozen garlands
      props: [altar, ice]
      outer: true
    - name: Green Hollow
      text: A hot spring has melted a ferny cave. Cool the scalding pool with armfuls of ice to reach <treasure>.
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
    blocked:
    - text: A sheer ice wall interrupts the way. Strap on the crampons (<at>), or cut steps until your hands bleed.
      key: Crampons hang from a peg, with a retirement speech tied on.
    - text: A waterfall has frozen across the tunnel. Rot it with rock salt (<at>), or burn all your spare fuel.
      key: Someone has been licking a sack of pink rock salt.
    - text: The winch for the cable car lacks its handle. Fit one (<at>), or swing over and drop your pack.
      key: A winch handle has been borrowed for stirring porridge.
    - text: Waist-deep slush floods the passage. Borrow the sealskin waders (<at>), or wade in and shiver uselessly for a turn.
      key: Sealskin waders stand upright by themselves, frozen in mid-stride.
    - text: A cave bear, half thawed, plugs the way. Tempt her out with honey (<at>), or squeeze past the waking end.
      key: Bilberry honey fills a crock marked FOR FROSTBITE ONLY.
    - text: Powder snow hides a field of holes. Feel ahead with the probe (<at>), or find one and wrench a knee.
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
    entrances:
    - At noon the sun melts a skylight, which freezes over again by dusk.
    - Follow the milky river upstream at night, when it shrinks enough to leave headroom.
    - When the clock advances, the glacier lurches, and a new crevasse opens to the sky.
    extras:
    - An old woman knits <spot>. Her bridegroom is due out of the ice this year, and she wants advice on her hair.
    - A taster sits <spot>, sucking splinters. For a hot drink, she will tell you who has passed through, and how frightened.
    - Wrapped blocks of midwinter darkness are stacked <spot>. Each one, broken, gives a room ten minutes of night.
    - A snowball from the first winter is kept <nook>. It never melts, and puts out any fire that it hits.
    - A hunter in a grass cape drips <spot>, five thousand years late. He trades flawless flints for news of his family.
    wandering:
    - Cutters walk a block along, singing a warning about fingers.
    - A rescue dog insists on dragging the smallest of you to safety.
    - Snow fleas pour over the floor like spilled ink, fleeing a collapse.
    - A professor hammers in stakes, to prove that yesterday’s have moved.
    - Something huge swims slowly past, inside the solid wall.
    - The sawdust girl sells dry socks, at a price that rises further in.
