frames:
  ashlands:
    about: Ash plains and buried towns under a volcano.
    scale: region
    setting: waste
    biomes: []
    names:
    - The Grey Parishes
    - Under Old Grandmother
    - The Country of Warm Ground
    openings:
    - Fifteen miles of ash lie under the volcano, with three towns beneath them. The vines have never done better.
    - It snows grey here all year. People sweep their roofs each morning, and sleep with their shoes on.
    - The mountain buries this country once in a lifetime. Each time, the survivors come back and dig for their doorsteps.
    words:
      worker: a sulphur carrier
      horn: a black glass warning flute
      food: a pot of ground-baked stew
      garb: a fire-priest’s feathered cape
      tool: a broad roof shovel
      light: a lump of undying lava
      animal: a canary grey with ash
    feature:
    - name: Chimney Village
      seen: Chimneys stick out of the ash in rows. A bucket hangs over one.
      text: The bucket lowers one person into empty kitchens, joined by crawlways.
      spot: beside the tallest stack
      nook: in a spare soot bucket
      ploy: Crawl the old flues, and you come up right behind <foe>. You must leave packs and armour here.
      props: [pipes, ropes]
      outer: true
    - name: Pit Vineyards
      seen: Each vine grows in its own black hollow, behind a curved wall.
      text: Every hollow hides two people. The wine in the pickers’ jugs is ferocious.
      spot: on the pickers’ terrace
      nook: behind a half-moon wall
      ploy: Take <foe> a jug, and you will hear every regret and plan. Whoever pours must drink and confess too.
      props: [pit, bottles]
      outer: true
    - name: Observatory
      seen: On a terrace, heavy pendulums scratch wavering lines across smoked glass.
      text: They twitch towards anyone running within a mile. Each bob weighs forty pounds.
      spot: on the instrument terrace
      nook: in the spare-glass cupboard
      ploy: A turn’s study lets you follow every step that <foe> takes. While you hog the pendulums, nobody gets warning of the next eruption.
      props: [machine]
    - name: Geyser Green
      seen: Washing lines surround a bubbling pool. A notice says NO SOAP.
      text: Soap lies handy. One bar makes the pool erupt over bystanders [harm 2 dodge].
      spot: on the laundry stones
      nook: in a cold cooking hole
      ploy: A whole bar raises a plume like an eruption, and <foe> will flee for two turns. So will every village, trampling the harvest.
      props: [pool, clothes]
      outer: true
    - name: Saint’s Wall
      seen: A steeple-high lava flow has halted an inch from a small plaster saint.
      text: The lava is cold and climbable. Its top overlooks every approach.
      spot: in the spared chapel yard
      nook: behind the votive candles
      ploy: Carry the saint ahead of you, and <foe> will not dare pass her. Whoever chips her answers to three parishes.
      props: [statue, rocks, altar]
    - name: Pumice Shore
      seen: Boulders as big as cottages bob in the lake, nudging a jetty.
      text: One person can lift one, or ride it. From afar it looks like granite.
      spot: on the boatmen’s jetty
      nook: under a featherweight boulder
      ploy: Take one to <foe>, twirling it overhead, and name your terms. The boatmen want a month’s wages for not explaining the trick.
      props: [rocks, pool, boat]
      outer: true
    - name: Glass Ridge
      seen: The hillside has broken into black mirrors, as tall as doors.
      text: A slab flashes signals for miles. Any splinter cuts like a razor.
      spot: on a patch of soft cinders
      nook: behind a leaning slab
      ploy: Carry a slab to <foe>, who will gaze into it for a turn, forgetting everything else. The edges lay your palms open.
      props: [mirror, crystals]
    - name: Crater Rim
      seen: A platform juts over red smoke, beside cakes labelled FOR GRANDMOTHER.
      text: The platform tips by a lever, onto a scorching ledge below [harm 3 dodge].
      spot: on the offering platform
      nook: inside the priest’s stone hut
      ploy: Tell her who is bullying you, and she will spit a rock that knocks <foe> flat. She then expects a visit every week.
      props: [pit, flowers, hut]
    danger:
    - name: Sleeping Hollow
      seen: Dead birds litter the lush grass of a dip, below a knoll.
      text: Bad air lies chest deep there. Whoever stoops or falls in it chokes.
      harm: 2 endure
      spot: on a knoll above the dip
      nook: beside the lowest carcass
      ploy: Leave bait at the bottom and send word, and <foe> will stoop and faint. The bait must be precious, and placed on one breath.
      props: [pit, bones, flowers]
      outer: true
    - name: Young Lava
      seen: Black crust tinkles round an island of meadow. Some patches shine like silver.
      text: A foot goes through the silver patches. The dull crust bears.
      harm: 3 dodge
      spot: on an island of old meadow
      nook: on a boulder amid the crust
      ploy: Flee across on thick wooden clogs, and you can maroon <foe> among the cracks. The clogs burn through before the far side.
      props: [fire, rocks]
    - name: Mud Road
      seen: A smooth valley runs past a mound. Its treetops are caked with mud.
      text: Shouting looses a mudflow from the slopes. Only the mound stays clear.
      harm: 2 dodge
      spot: on the refuge mound
      nook: in a half-buried wagon
      ploy: Breach the pond above once you have drawn <foe> into the valley, and the mud sets hard. It also destroys a village’s only bridge.
      props: [stream, tree, cart]
      outer: true
    - name: Bomb Field
      seen: Smoking stones whistle down around a squat shelter, one every few breaths.
      text: Walkers who watch the sky can sidestep. Runners and fighters are hit.
      harm: 2 dodge
      spot: inside a stone shelter
      nook: in a crater far from shelter
      ploy: Lure <foe> into the open and yell “Run!” A stone will fell the runner. You must stand still out there, looking up.
      props: [rocks, pit]
      outer: true
    - name: Acid Lake
      seen: The lake is beautifully green. Its jetty sags, and has no nails left.
      text: The jetty collapses under anyone. The water eats metal first, then skin.
      harm: 2 endure
      spot: on the sulphur cutters’ terrace
      nook: on a crusted islet
      ploy: Leave bait on the islet and a boat for <foe>, who will be marooned. Rowing the bait out first will badly burn your feet.
      props: [pool, crystals, boat]
    - name: Standing Forest
      seen: Charcoal trees surround a stony clearing. They glow when the wind rises.
      text: A touch brings one down, burning inside. It falls away from a push.
      harm: 2 dodge
      spot: in a stony clearing
      nook: under a leaning black trunk
      ploy: Lure <foe> in and push one tree, and the rest topple into a burning fence. Your own way back burns with them.
      props: [tree, fire]
      outer: true
    - name: Hair Moor
      seen: Golden threads lie in drifts beyond a windbreak. A hare’s paws are bleeding.
      text: The threads are glass. Kicked up, they cut and blind everyone downwind.
      harm: 1 endure
      spot: behind a turf windbreak
      nook: under the thickest drift
      ploy: Gather a sackful and shake it upwind of <foe>, who will be blinded for a turn. Your cut fingers are useless until morning.
      props: [reeds]
    - name: Roof Plain
      seen: Beyond a cinder bank, the ash is dimpled in rows. One dimple shows tiles.
      text: Whoever steps in a dimple crashes through into a buried bedroom.
      harm: 2 dodge
      spot: on a solid bank of cinders
      nook: inside an exposed attic
      ploy: Flee along a buried rooftop, and <foe> will cut the corner and drop through. You must sprint on a ridge four inches wide.
      props: [pit, rubble, sand]
    opportunity:
    - name: Halted Procession
      seen: A line of scorched carts stands in the ash. The last teeters over a gully.
      text: Without a counterweight, it falls with whoever boards [harm 2 dodge]. It carries <treasure>.
      spot: beside the leading cart
      nook: under a driver’s seat
      props: [cart, bones]
      outer: true
    - name: Firebird Scrape
      seen: A huge-footed bird rakes hot sand over something that is clearly no egg.
      text: She kicks [threat 3] unless offered something rounder. She is incubating <treasure>.
      spot: at the slope’s cool foot
      nook: in an abandoned burrow
      props: [bird, nest]
    - name: Bell Tower
      seen: One steeple pokes from the ash. A frayed bell rope leads down inside.
      text: A climber’s weight brings down the bell [harm 3 dodge]. Below lies <treasure>.
      spot: beside the weathercock
      nook: behind the belfry louvres
      props: [bell, tower, ropes]
      outer: true
    - name: Philosopher’s Ledge
      seen: Two bronze sandals stand beside a vent that flames regularly. A satchel lies within.
      text: Flames come every tenth breath [harm 2 dodge]. The satchel, nine breaths’ climb away, holds <treasure>.
      spot: by the memorial tablet
      nook: under a folded cloak
      props: [pit, fire, sign]
    - name: Monkey Springs
      seen: Red-faced monkeys soak in a hot pool. The fattest wears a purse as a hat.
      text: They mob thieves [threat 2], but a good grooming buys <treasure>.
      spot: on the warm flat rocks
      nook: in the bathers’ hut
      props: [pool, rocks]
      outer: true
    - name: Green Island
      seen: The lava has parted round one orchard. A strap dangles from a humming pear tree.
      text: Hornets [harm 2 endure], easily smoked out, have built their nest round <treasure>.
      spot: in the long grass
      nook: inside an old beehive
      props: [tree, hives]
    - name: Mosaic Villa
      seen: Wind has bared a dining room. Its mosaic dog lies above the words BEWARE OF ME.
      text: The dog is a trapdoor over spikes [harm 2 dodge]. Among them lies <treasure>.
      spot: in the roofless dining room
      nook: inside a sunken oil jar
      props: [tracks, pots]
    - name: Thunder Eggs
      seen: Round stones fill a gully. One has a prospector’s chalk cross, and hisses.
      text: Cracked before cooling in water, it explodes [harm 2 dodge]. Inside is <treasure>.
      spot: under the gully’s bank
      nook: behind a prospector’s cairn
      props: [rocks]
      outer: true
    normal:
    - A cinder track, swept each morning by whoever is first.
    - Two miles of ash, soft and silent as flour.
    - A lava tube, ribbed like a throat.
    - Ropes of cold stone, which wear out a boot sole.
    - A line of fireweed, pink across the grey.
    - The top of a buried aqueduct.
    - A mule road, with a stone shelter every hundred paces.
    - Steaming switchbacks, where lizards lie in the ruts.
    blocked:
    - text: Falling ash has turned the road to night. Follow the knotted guide rope (<at>), or grope and lose two turns.
      key: A drum of rope is knotted to be read by touch.
    - text: A boiling stream cuts the path. Cross on the iron stilts (<at>), or leap and scald a leg.
      key: Iron stilts, furred with lime to the knee, are stuck upright.
    - text: Fumes fill the pass. Wear the vinegar masks (<at>), or run through and cough blood.
      key: Beaked masks are soaking in a crock of sour wine.
    - text: A new fissure splits the road. Unroll the chain ladder (<at>), or go round by a day’s thirsty walking.
      key: A chain ladder has been wound round a shrine, for safe keeping.
    - text: Knife-edged clinker stretches for a mile. Tie on the hide overshoes (<at>), or arrive barefoot and bleeding.
      key: Overshoes of triple oxhide hang from a pole, for any traveller.
    - text: The mountain drops rocks on all who pass empty-handed. Bring her gin (<at>), or run and be bruised.
      key: A stone bottle of gin is labelled FOR GRANDMOTHER.
    hidden:
    - text: A buried high street, its arcade still open from end to end.
      clue: A shop sign pokes from the ash, swinging in a draught.
    - text: The hollow left by a giant fallen tree, cast in lava.
      clue: Bats pour from a round hole whose sides are ridged like bark.
    - text: The top of a town wall, just under the drifts, one boot wide.
      clue: Fox tracks run dead straight where everything else has floundered.
    - text: A dry riverbed, roofed over by the last flow.
      clue: Water-worn pebbles spill from beneath a lip of old lava.
    - text: A gap behind a steam vent, which pauses for every tenth breath.
      clue: Ferns are growing on the far side of a steam jet.
    - text: An escape road, cut for a duke and kept from his people.
      clue: A milestone bears a coronet, an arrow and no destination.
    entrances:
    - When the wind turns seaward, the ash clears from an old pilgrims’ stair.
    - Shoulder a basket, and the sulphur carriers will take you in by their own track.
    - The clock’s first step brings a tremor, which splits the surrounding cliffs.
    extras:
    - A land agent’s board stands <spot>, offering fields that are still molten. Its map shows every path but the hidden ones.
    - A loaf lies <nook>, baked black by the last eruption. It writes like charcoal, and would stun an ox.
    - A broom stands upright <spot>, labelled MY HOUSE IS UNDER HERE. Fifty feet of rope is tied to it.
    - A salamander dozes <nook>. It will boil water or melt a lock, if addressed as Uncle.
    - Pillows with chin straps are stored <nook>. Each saves its wearer from one falling stone.
    wandering:
    - Every snake in the district is going the other way, through you [harm 1 dodge].
    - A grey ram [threat 2] sneezes himself briefly brown, and charges whoever laughs.
    - Three roof robbers [threat 1] climb out of a chimney with a clock, and want no witnesses.
    - <name>, a painter, runs towards the latest explosion, and begs you to carry the easel.
    - Blue flames trickle downhill, and climb the first trailing cloak [harm 1 dodge].
    - A cinder hound [threat 3] brings you a red-hot stone, and turns nasty unless you throw it.
    - A glowing boulder bounds down the slope, changing its mind at each bounce [harm 2 dodge].
    - Two fire-priests [threat 2] are short of an offering, and ask what you weigh.
    - An ash worm as long as a barge [threat 4] has smelled your lamp oil.
    - The ground hums, swells underfoot, and lets out a jet of steam [harm 2 dodge].
    loot:
    - a black glass razor that has never needed sharpening [worth 2]
    - a household’s silver spoons, fused into a bouquet [worth 2]
    - a bronze toad that drops its ball a minute before any tremor [worth 3]
    - a jar of wine from the year before the mountain woke [worth 2]
    - a salamander-wool glove, which is washed by burning it [worth 3]
    - a rough diamond, coughed up last spring and still warm [worth 4]
    - a cameo of a lady looking over her shoulder [worth 2]
    - a gold door key, labelled BACK SOON [worth 2]
    - a fire-priest’s copper mask, through which smoke is clear [worth 3]
    - a necklace of green lava beads [worth 1]
    gates:
    - text: A river of lava, ten yards wide, carries slabs of crust across the road [harm 3 dodge].
      ways: Hop the slabs in wet boots, topple a rock spire across, or divert a stream to chill it.
    - text: A basalt tortoise [threat 4] basks across the only pass, snapping at anything warm.
      ways: Plaster yourselves in cold mud, light a better fire elsewhere, or drench it into a stupor.
    - text: A row of steam vents fires across the ledge, in no order [harm 2 dodge].
      ways: Plug them with boulders, shelter behind a slab, or watch which ones the lizards leave.
    - text: Ash as fine as flour fills a ravine, and swallows walkers [harm 2 endure].
      ways: Tie boards to your feet, wet a strip into cement, or probe for the buried bridge.
    upheavals:
    - verb: bring down the ash
      control: Gin, poured down a vent <spot>, makes the mountain cough up ash.
      text: Until the next step, falling ash blinds every path, and fills all tracks. Anyone with an uncovered mouth chokes [harm 1 endure].
    - verb: tap the lava
      control: An iron bar <spot> draws the clay plug from a lava channel.
      text: Until the next step, lava creeps along every path [harm 2 dodge]. A walker can keep ahead of it, and nobody can follow.
    - verb: start a tremor
      control: A rocking stone <spot> shakes the whole country when pushed.
      text: Until the next step, the ground heaves. Runners and climbers fall [harm 1 dodge], and every door, lid and shackle springs open.
