frames:
  marsh:
    scale: region
    setting: marsh
    biomes: []
    names:
    - The Sunken Hundred
    - Bittern Levels
    - Where the Dyke Broke
    openings:
    - Twelve miles of reed and black water lie where the dyke gave way.
    - The marsh has swallowed three roads, two armies and a drainage company. It produces excellent eels.
    - Land and water have never agreed on a border in this marsh. Rents are paid only on dry days.
    words:
      worker: an eel-catcher
      horn: a ferryman’s cow horn
      food: a string of smoked eels
      garb: a dyke warden’s scarlet cloak
      tool: a long peat spade
      light: a jarred will-o’-the-wisp
      animal: a tame decoy duck
    feature:
    - name: Ferry Stage
      text: The ferry lies sunk beside its table of fares. Drop in a coin and it rises an inch.
      spot: on the bank beside the jetty
      nook: under the waiting bench
      ploy: Drop in all your silver, and the ferry surfaces and lands you just behind <foe>, unseen. It does not sell returns.
      props: [boat, sign, benches]
      outer: true
    - name: Stilt Village
      text: Huts stand on tall legs, their ladders drawn up. All business is done by a basket on a string.
      spot: under the tallest hut
      nook: in a beached punt
      ploy: Send up your boots as payment, and the villagers will tell <foe> any lie you like, with corroborating cousins.
      props: [hut, boat, basket]
      outer: true
    - name: Peat Diggings
      text: Drying turves make a town of small black streets. Each, when burned, releases the weather of its year.
      spot: between two turf stacks
      nook: in a covered barrow
      ploy: Fire the oldest stack, and a blizzard would pin <foe> down for a turn. It is a family’s whole winter fuel.
      props: [pit, cart]
      outer: true
    - name: Heron Wood
      text: Nests as wide as cartwheels crowd the white branches. From the highest, a climber can see the whole marsh.
      spot: under a dead oak
      nook: in a hollow trunk
      ploy: Up there you can watch <foe> and pick your moment. The herons scream your position unless given all your food.
      props: [tree, nest, bird]
    - name: Duck Decoy
      text: A pond narrows into a long tunnel of netting. Anything that looks in feels bound to see the end.
      spot: behind the reed screens
      nook: in the decoyman’s kennel
      ploy: Lure <foe> to the tunnel’s mouth, and curiosity will do the netting. Whoever leads the way ends up in the bag as well.
      props: [nets, pool, reeds]
    - name: Bog King’s Seat
      text: A leathery king sits where the diggers found him. He answers one question a day, if called Your Majesty.
      spot: on the turf before the throne
      nook: under the royal footstool
      ploy: He will summon <foe> to explain matters, and nothing in the marsh can refuse. Afterwards he keeps one of you as cupbearer.
      props: [throne]
    - name: Bittern Reeds
      text: Reeds twice your height whisper everything said in the marsh last week. Cut one, and it keeps its sentence.
      spot: in a thatcher’s clearing
      nook: behind the bundles of thatch
      ploy: A turn’s listening finds something that <foe> would do much to keep quiet. Next week the reeds will be repeating your secrets.
      props: [reeds, hay]
    - name: Great Sluice
      text: One iron wheel holds back a brimming river. Notches show which fields go under at each turn of it.
      spot: on the broad embankment
      nook: in the sluice-keeper’s box
      ploy: Six notches would flood out <foe>, who must then come to you. The fourth drowns a widow’s barley.
      props: [wheel, stream]
      outer: true
    danger:
    - name: Quaking Lawn
      text: A mile of perfect grass ripples like a bedsheet. It bears a runner, and swallows whoever stands still.
      spot: on a gravel island
      nook: far out on the grass
      ploy: Get <foe> to chase you across, then drop something precious. Your pursuer stops for it and sinks waist deep, but the bait is lost.
      props: [reeds]
      outer: true
    - name: Tide Flats
      text: Weed hangs from the tops of the marker poles. When the gulls rise, the sea comes at a gallop.
      spot: on a high shingle bank
      nook: in the farthest pole’s basket
      ploy: Flee across as the gulls rise, and the tide strands <foe> behind you for two turns. Stumble, and you are stranded together.
      props: [sand, bird, basket]
      outer: true
    - name: Burning Moss
      text: Smoke threads from the heather. Tread where it is brown, and you break through into deep embers.
      spot: on a slab of cool rock
      nook: in a cairn amid the smoke
      ploy: Kick the crust open, and the blaze will draw <foe> here, leaving everything unguarded. The moss will burn for seven years.
      props: [fire, rocks]
    - name: Leech Pools
      text: A cow stands in the shallows, very pale. Anyone who wades here comes out too weak to run.
      spot: on the dry bank
      nook: on the deepest pool’s islet
      ploy: Throw a bucketful of leeches, and <foe> will be too weak to fight. You collect them by rolling up your trousers.
      props: [pool, beast]
      outer: true
    - name: Lantern Mire
      text: Cottage windows glow ahead, but cast no reflection. Walk towards one and the mud takes you, chin deep.
      spot: on a knoll among alders
      nook: on a stump beneath the lights
      ploy: The wisps would happily lead <foe> in circles until morning. Their fee is your memory of your own front door.
      props: [window, pool, tree]
    - name: Pike Mere
      text: Every swan here has one foot. A wake as long as a punt follows whatever splashes, and then bites.
      spot: among the willows on the bank
      nook: in a drifting punt
      ploy: Invite <foe> to a parley in midwater, and rock the boat. The pike will chase your guest ashore, bitten, unless it prefers you.
      props: [pool, fish, bird]
    - name: Ague Meadows
      text: Yellow mist lies waist deep, whining with gnats. One lungful brings on a fever that shakes weapons from hands.
      spot: among haycocks on a breezy rise
      nook: in a trough under the mist
      ploy: Steep a blanket in the mist and give it to <foe>, who will soon be shaking helplessly. So will whoever delivers it.
      props: [hay, tub]
      outer: true
    - name: Walking Willows
      text: Muddy furrows trail behind the pollard willows. Turn your back on one and it steps up and clubs you.
      spot: inside a ring of axe-marked stones
      nook: in the oldest willow’s crown
      ploy: Call <foe> here to talk face to face, and a willow will creep up and club your listener. There are trees behind you too.
      props: [tree, rocks]
    opportunity:
    - name: Drowned Church
      text: Only the belfry clears the water. Climb it without jolting the loose bell, and a jackdaw’s nest yields <treasure>.
      spot: on the nearest bank
      nook: on the belfry floor
      props: [tower, bell, pool]
    - name: Stranded Barge
      text: A wedding barge sits in a field. Its last present unties only for a convincing couple, revealing <treasure>.
      spot: in the barge’s shadow
      nook: under the bride’s seat
      props: [boat, flowers]
      outer: true
    - name: Eel Weir
      text: The grandmother of all eels is stuck in a trap. Free her, angering its owner, and she brings <treasure>.
      spot: on the weir’s grassy bank
      nook: in a dry creel
      props: [nets, stream, basket]
      outer: true
    - name: Wind Pump
      text: Stopping these sails means riding one up with a rope. Then the scoop wheel can be searched for <treasure>.
      spot: in the mill yard
      nook: behind the gears
      props: [tower, wheel, gears]
      outer: true
    - name: Royal Baggage
      text: A king’s wagon lies mired, and sinks further under any weight. One light, quick person could fetch out <treasure>.
      spot: on the broken causeway
      nook: in a coachman’s box
      props: [cart, pool]
      outer: true
    - name: Swannery
      text: Offer this swan a real egg, or risk a broken arm. She has spent years trying to hatch <treasure>.
      spot: on the downy shore
      nook: in last year’s nest
      props: [bird, nest]
    - name: Offering Pool
      text: A peat-stained arm rises from the water, wanting a swap. Give it something you love, and it offers <treasure>.
      spot: among the leaning stones
      nook: under the offering slab
      props: [pool, stones, altar]
    - name: Otter Slides
      text: Otters are racing down a long mudslide. Beat their champion, and they give up their favourite toy, <treasure>.
      spot: on top of the bank
      nook: in a holt among dry roots
      props: [stream, tree]
    normal:
    - A towpath where the horses’ ghosts have right of way.
    - Two miles of duckboards, each with its own note.
    - The top of a sheep wall, water on either hand.
    - A drove road marked with bottles on sticks.
    - A chain ferry that you haul across yourself.
    - A causeway of oyster shells, white even at night.
    - An hour of hopping from tussock to tussock.
    - A grassy dyke, where frogs hush as you pass.
    blocked:
    - text: A deep channel runs fast. Paddle the coracle (<at>), or swim and lose something to the current.
      key: A sound coracle has been upended to shelter a hen.
    - text: The mud is hip deep for a mile. Wear the stilts (<at>), or arrive without boots.
      key: A scarecrow stands twelve feet tall, on good stilts.
    - text: A bull holds the causeway. Play him the cowherd’s pipe (<at>), or drop your packs and outrun him.
      key: A cowherd’s pipe hangs from a thorn, tagged FOR SAMSON.
    - text: Saw sedge has closed over the track. Mow it with the scythe (<at>), or shove through and be cut raw.
      key: A scythe rests on a post, under the words GONE EELING.
    - text: Seven ditches cross the way, all bridgeless. Vault them with the pole (<at>), or flounder through and soak your tinder.
      key: A champion’s vaulting pole now props up a washing line.
    - text: Fog never lifts from this stretch. Follow the homing goose (<at>), or wander for two extra turns.
      key: A tethered goose wears a collar reading KNOWS THE WAY.
    hidden:
    - text: A plank road, laid an inch under the surface.
      clue: Far off, a fox trots across open water.
    - text: A fowler’s tunnel, woven through the standing reeds.
      clue: A line of knotted rushes leads off to one side.
    - text: A floating island that drifts across and back every hour.
      clue: That birch tree, with its sheep, was on your left before.
    - text: A legion’s paved road, a spade’s depth under the moss.
      clue: Daisies grow in one dead straight line through the bog.
    - text: A gin runners’ canal, behind a hedge that swings on hinges.
      clue: A mooring rope disappears into the middle of a hedge.
    - text: A ridge of firm ground that funeral parties keep to themselves.
      clue: Scraps of black ribbon flutter from every tenth bulrush.
    entrances:
    - Whistle three times from the outer dyke, and a silent child comes with a punt.
    - A hard frost before dawn makes the boundary mere walkable until the sun is up.
    - At the clock’s first step, the water drops and uncovers a ford from the high road.
    extras:
    - A leech gatherer rests <spot>, legs bandaged. She will draw any poison from you, and keeps it to sell.
    - A toad sits <spot> under a tiny thatched roof. For a fly, it forecasts the next hour, always gloomily and correctly.
    - A keg of bog butter is stashed <nook>, a thousand years old. Boots rubbed with it cannot sink, or grip.
    - An engineer sits <spot>, ruined by trying to drain the place. He will guide anyone who hears out his new scheme.
    - Bone skates have been left <nook>. Water freezes just ahead of their wearer, for as long as the wearer dares go fast.
    wandering:
    - A postman on stilts wades by, seeking a village that has moved.
    - Thousands of eels cross the grass, and will not go round you.
    - A midwife poles past at speed, and needs another pair of hands.
    - A young wisp practises luring people, but keeps waiting for them to catch up.
    - Two reed cutters carry a whole cottage roof, with no view of their feet.
    - A black dog follows you to the next dry ground, then counts you.
