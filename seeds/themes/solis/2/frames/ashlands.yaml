frames:
  ashlands:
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
      text: Only chimneys show above the ash. Families live on below, and visitors are let down in the soot bucket.
      spot: beside the tallest stack
      nook: in a spare soot bucket
      ploy: The flues run for miles, and a sweep will guide you up right behind <foe>. You must leave packs and armour here.
      props: [pipes, ropes]
      outer: true
    - name: Pit Vineyards
      text: Each vine grows in its own black hollow. The wine makes drinkers speak as though tonight were their last.
      spot: on the pickers’ terrace
      nook: behind a half-moon wall
      ploy: Take <foe> a jug, and you will hear every regret and plan. The grower sells only to those who first drink, and confess, themselves.
      props: [pit, bottles]
      outer: true
    - name: Observatory
      text: Pendulums scratch on smoked glass, recording every tremor. With practice, you can pick out individual footsteps miles away.
      spot: on the instrument terrace
      nook: in the spare-glass cupboard
      ploy: A turn’s study lets you follow every step that <foe> takes. While you hog the pendulums, nobody gets warning of the next eruption.
      props: [machine]
    - name: Geyser Green
      text: Washing and dinners are lowered into the pools. The big geyser goes off whenever it is given soap.
      spot: on the laundry stones
      nook: in a cold cooking hole
      ploy: A whole bar raises a plume like an eruption, and <foe> will flee for two turns. So will every village, trampling the harvest.
      props: [pool, clothes]
      outer: true
    - name: Saint’s Wall
      text: A lava flow stands steeple high, halted an inch from a small plaster saint. Her hand is raised.
      spot: in the spared chapel yard
      nook: behind the votive candles
      ploy: Set her down in any path, and <foe> cannot pass her. While she is away, the lava creeps on towards the chapel.
      props: [statue, rocks, altar]
    - name: Pumice Shore
      text: The lake is covered in floating stone. Boulders as big as cottages can be lifted with one hand.
      spot: on the boatmen’s jetty
      nook: under a featherweight boulder
      ploy: Take one to <foe>, twirling it overhead, and name your terms. The boatmen want a month’s wages for not explaining the trick.
      props: [rocks, pool, boat]
      outer: true
    - name: Glass Ridge
      text: The hillside has broken into black mirrors. They reflect this country as it was, green and full of people.
      spot: on a patch of soft cinders
      nook: behind a leaning slab
      ploy: Carry a slab to <foe>, who will gaze into it for a turn, forgetting everything else. The edges lay your palms open.
      props: [mirror, crystals]
    - name: Crater Rim
      text: Cakes and flowers are thrown in from here. The mountain is called Grandmother, and likes to hear the news.
      spot: on the offering platform
      nook: inside the priest’s stone hut
      ploy: Tell her who is bullying you, and she will spit a rock that knocks <foe> flat. She then expects a visit every week.
      props: [pit, flowers, hut]
    danger:
    - name: Sleeping Hollow
      text: The grass in this dip is lush, and strewn with dead birds. The air suffocates anything below chest height.
      spot: on a knoll above the dip
      nook: beside the lowest carcass
      ploy: Leave bait at the bottom and send word, and <foe> will stoop and faint. The bait must be precious, and placed on one breath.
      props: [pit, bones, flowers]
      outer: true
    - name: Young Lava
      text: The black crust tinkles, and shows red in its cracks. Where it shines like silver, a foot goes through.
      spot: on an island of old meadow
      nook: on a boulder amid the crust
      ploy: Flee across on thick wooden clogs, and you can maroon <foe> among the cracks. The clogs burn through before the far side.
      props: [fire, rocks]
    - name: Mud Road
      text: This valley looks easy going, but its treetops are muddy. Thunder uphill gives one minute’s warning of the flood.
      spot: on the refuge mound
      nook: in a half-buried wagon
      ploy: Breach the pond above once you have drawn <foe> into the valley, and the mud sets hard. It also destroys a village’s only bridge.
      props: [stream, tree, cart]
      outer: true
    - name: Bomb Field
      text: Smoking stones fall here, whistling. Anyone who watches can sidestep them, but whoever runs is struck down.
      spot: inside a stone shelter
      nook: in a crater far from shelter
      ploy: Lure <foe> into the open and yell “Run!” A stone will fell the runner. You must stand still out there, looking up.
      props: [rocks, pit]
      outer: true
    - name: Acid Lake
      text: The water is beautifully green, and the jetty’s nails have dissolved. It eats boats in minutes, and swimmers sooner.
      spot: on the sulphur cutters’ terrace
      nook: on a crusted islet
      ploy: Leave bait on the islet and a boat for <foe>, who will be marooned. Rowing the bait out first will badly burn your feet.
      props: [pool, crystals, boat]
    - name: Standing Forest
      text: Charcoal trees keep every twig, and glow when the wind rises. A touch brings one down, burning inside.
      spot: in a stony clearing
      nook: under a leaning black trunk
      ploy: Lure <foe> in and push one tree, and the rest topple into a burning fence. Your own way back burns with them.
      props: [tree, fire]
      outer: true
    - name: Hair Moor
      text: Golden threads drift over the ground like a mown field. They are glass, and blind anyone facing the wind.
      spot: behind a turf windbreak
      nook: under the thickest drift
      ploy: Gather a sackful and shake it upwind of <foe>, who will be blinded for a turn. Your cut fingers are useless until morning.
      props: [reeds]
    - name: Roof Plain
      text: The ash is dimpled in rows. Step in a dimple, and you crash through rotten tiles into a bedroom.
      spot: on a solid bank of cinders
      nook: inside an exposed attic
      ploy: Flee along a buried rooftop, and <foe> will cut the corner and drop through. You must sprint on a ridge four inches wide.
      props: [pit, rubble, sand]
    opportunity:
    - name: Halted Procession
      text: Fleeing carts stand where the ash caught them. Finish one family’s journey, carrying their bones, and inherit <treasure>.
      spot: beside the leading cart
      nook: under a driver’s seat
      props: [cart, bones]
      outer: true
    - name: Firebird Scrape
      text: Big-footed birds bury eggs in the hot slope. Turn each one as its mother would, and you find <treasure>.
      spot: at the slope’s cool foot
      nook: in an abandoned burrow
      props: [bird, nest]
    - name: Bell Tower
      text: One steeple pokes out of the ash. Climb down the bell rope, without ringing it, to reach <treasure>.
      spot: beside the weathercock
      nook: behind the belfry louvres
      props: [bell, tower, ropes]
      outer: true
    - name: Philosopher’s Ledge
      text: Two bronze sandals stand beside a fiery vent. Trust them, and they walk you down, unburnt, to <treasure>.
      spot: by the memorial tablet
      nook: under a folded cloak
      props: [pit, fire, sign]
    - name: Monkey Springs
      text: Red-faced monkeys soak here, in order of rank. Groom your way up to the chief, and be handed <treasure>.
      spot: on the warm flat rocks
      nook: in the bathers’ hut
      props: [pool, rocks]
      outer: true
    - name: Green Island
      text: The lava parted round one orchard. Water its last pear tree from your flask, and the branches lower <treasure>.
      spot: in the long grass
      nook: inside an old beehive
      props: [tree, hives]
    - name: Mosaic Villa
      text: Wind has bared a floor that says BEWARE OF THE DOG. Feed the picture, and it digs up <treasure>.
      spot: in the roofless dining room
      nook: inside a sunken oil jar
      props: [tracks, pots]
    - name: Thunder Eggs
      text: Round stones litter this gully, and one in fifty rattles. A turn’s hammering, heard for miles, cracks out <treasure>.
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
    - A land agent sits <spot>, selling fields that are still molten. They are cheap, and his map of safe ground is excellent.
    - A loaf is hidden <nook>, baked black by the last eruption. Whoever tastes it gets an hour’s warning of their next disaster.
    - An old man sweeps <spot>, above where his house is. Take a turn with the broom, and learn what lies under anywhere.
    - A salamander dozes <nook>. It will boil water or melt a lock, if addressed as Uncle.
    - A runner stretches <spot>, paid to outrun the next eruption with the news. She would welcome a practice message.
    wandering:
    - Schoolchildren pass in single file, with pillows tied on their heads.
    - Every snake in the district is going the other way.
    - A grey shepherd drives grey sheep, and sneezes himself briefly brown.
    - Villagers carry their church to a safer spot, singing.
    - A painter runs towards the latest explosion, with his easel.
    - Blue flames trickle over the ground, and part around your feet.
