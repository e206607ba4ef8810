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
    - Seven parishes lie under this marsh. At low water their weathercocks are a danger to boats.
    - Maps of this marsh are sold by the week, and drawn in pencil.
    - The river enters this marsh in spring and is not seen again until autumn.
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
      seen: A ferry lies sunk beside a jetty and a table of fares. Bubbles rise hopefully.
      text: A silver coin each raises it for one trip to anywhere already visited. It sinks halfway if anyone has underpaid [harm 2 endure].
      spot: on the bank beside the jetty
      nook: under the waiting bench
      ploy: Drop in all your silver, and the ferry surfaces and lands you just behind <foe>, unseen. It does not sell returns.
      props: [boat, sign, benches]
      outer: true
    - name: Stilt Village
      seen: Huts stand on tall, scaly legs. A basket comes down on a string.
      text: One hut will carry passengers along a path for a basket of fish. It stamps on anyone with fire [threat 3].
      spot: under the tallest hut
      nook: in a beached punt
      ploy: Send up your boots as payment, and a hut will stalk <foe> for a turn, getting thoroughly in the way.
      props: [hut, boat, basket]
      outer: true
    - name: Peat Diggings
      seen: Stacked turves form small black streets. Snow falls on one that is smouldering.
      text: A burning turf releases its year’s fog, frost or gale for a turn. One in six holds lightning instead [harm 2 dodge].
      spot: between two turf stacks
      nook: in a covered barrow
      ploy: Fire the oldest stack, and a blizzard would pin <foe> down for a turn. It is a family’s whole winter fuel.
      props: [pit, cart]
      outer: true
    - name: Heron Wood
      seen: Nests as wide as cartwheels crowd a dead oak. Long beaks turn to follow you.
      text: From the top, a climber sees who is in every neighbouring place. Herons [threat 2] stab anyone who comes without fish.
      spot: under a dead oak
      nook: in a hollow trunk
      ploy: Up there you can watch <foe> and pick your moment. The herons scream your position unless given all your food.
      props: [tree, nest, bird]
    - name: Duck Decoy
      seen: Behind reed screens, a pond narrows into a netted tunnel that curves temptingly away.
      text: Whoever looks in must walk to the end [harm 0 resist], where a bag holds them for a turn. The screens are safe.
      spot: behind the reed screens
      nook: in the decoyman’s kennel
      ploy: Lure <foe> to the tunnel’s mouth, and curiosity takes up a turn. Whoever leads the way ends up in the bag as well.
      props: [nets, pool, reeds]
    - name: Bog King’s Seat
      seen: A leathery king sits on a turf throne, a noose for his collar. One eyelid lifts.
      text: He answers one question about where something lies. Omit Your Majesty, or turn your back, and he rises [threat 3].
      spot: on the turf before the throne
      nook: under the royal footstool
      ploy: He will summon <foe>, who wastes a turn on excuses. Afterwards he keeps one of you as cupbearer until dawn.
      props: [throne]
    - name: Bittern Reeds
      seen: Tall reeds wall in a thatcher’s clearing, whispering in dozens of different voices.
      text: A turn’s listening finds one sentence spoken in the marsh last week; a cut reed repeats it. They also spread whatever you say.
      spot: in a thatcher’s clearing
      nook: behind the bundles of thatch
      ploy: A turn’s listening finds something that <foe> would do much to keep quiet. Next week the reeds will be repeating your secrets.
      props: [reeds, hay]
    - name: Great Sluice
      seen: An iron wheel on an embankment holds back a brimming river. Its notches are numbered.
      text: Two people can flood or drain one neighbouring path for three turns. Let go unchocked, the wheel spins back [harm 2 dodge].
      spot: on the broad embankment
      nook: in the sluice-keeper’s box
      ploy: Six notches would drive <foe> to higher ground for a turn. The fourth drowns a widow’s barley.
      props: [wheel, stream]
      outer: true
    danger:
    - name: Quaking Lawn
      seen: Perfect grass ripples round a gravel island. A hat lies on it, and a pair of horns.
      text: It bears a runner, and swallows whoever stops, stoops or stands to fight. Lying flat is safe, and so are planks.
      harm: 2 dodge
      spot: on a gravel island
      nook: far out on the grass
      ploy: Drop something precious as <foe> chases you across. Your pursuer stops and is mired for a turn, but the bait is lost.
      props: [reeds]
      outer: true
    - name: Tide Flats
      seen: Gulls walk the sand below a shingle bank. Weed hangs from the tops of the poles.
      text: The gulls rise when anyone is halfway over, and a minute later the sea gallops in. Each pole’s basket holds two people.
      harm: 3 endure
      spot: on a high shingle bank
      nook: in the farthest pole’s basket
      ploy: Flee across as the gulls rise, and the tide strands <foe> behind you for two turns. Stumble, and you are stranded together.
      props: [sand, bird, basket]
      outer: true
    - name: Burning Moss
      seen: Smoke threads through green and brown heather, around one bare slab of rock.
      text: Brown patches collapse into deep embers. The green way winds, and takes a turn; mud would disguise either as the other.
      harm: 2 dodge
      spot: on a slab of cool rock
      nook: in a cairn amid the smoke
      ploy: Kick the crust open, and the blaze will draw <foe> here, leaving everything unguarded. The moss will burn for seven years.
      props: [fire, rocks]
    - name: Leech Pools
      seen: A very pale cow stands in the shallows. The water leans towards the bank.
      text: Waders come out too weak to run until they eat. Grease or salt protects legs, and a jarful of leeches draws any poison.
      harm: 1 endure
      spot: on the dry bank
      nook: on the deepest pool’s islet
      ploy: Throw a bucketful of leeches, and <foe> spends a turn shedding them. You collect them by rolling up your trousers [harm 1 endure].
      props: [pool, beast]
      outer: true
    - name: Lantern Mire
      seen: Cottage windows glow beyond a knoll of alders. The water does not reflect them.
      text: Whoever watches the windows walks towards them, into chin-deep mud. Steer by the reflections, or lead the others blindfold.
      harm: 2 resist
      spot: on a knoll among alders
      nook: on a stump beneath the lights
      ploy: The wisps would happily lead <foe> in circles for a turn. Their fee is your memory of your own front door.
      props: [window, pool, tree]
    - name: Pike Mere
      seen: One-footed swans circle by the willows. A wake crosses the water with no boat.
      text: The pike [threat 4] takes whatever splashes loudest, punts included. Drift across, or throw something that will struggle.
      harm: 3 dodge
      spot: among the willows on the bank
      nook: in a drifting punt
      ploy: Invite <foe> to a parley in midwater, and rock the boat. The pike will chase your guest ashore, bitten, unless it prefers you.
      props: [pool, fish, bird]
    - name: Ague Meadows
      seen: Yellow mist lies waist deep below a rise of haycocks, whining with gnats.
      text: One lungful brings a fever that shakes weapons from hands. Stay upright and carry the short; burning hay clears a lane.
      harm: 2 endure
      spot: among haycocks on a breezy rise
      nook: in a trough under the mist
      ploy: Steep a blanket in the mist, and it gives <foe> the shakes for a turn. Whoever delivers it shakes for three.
      props: [hay, tub]
      outer: true
    - name: Walking Willows
      seen: Pollard willows crowd a ring of axe-marked stones. Muddy furrows trail behind each trunk.
      text: Any willow that nobody watches steps up and clubs someone. Cross back to back, or hold up a mirror. They shun axes.
      harm: 2 dodge
      spot: inside a ring of axe-marked stones
      nook: in the oldest willow’s crown
      ploy: Call <foe> here to talk face to face, and a willow will creep up and club your listener. There are trees behind you too.
      props: [tree, rocks]
    opportunity:
    - name: Drowned Church
      seen: A belfry leans out of the water. Jackdaws carry something bright to the loose bell.
      text: Jolt the bell, and the congregation surfaces for service [threat 3]. A gentle climber finds a nest holding <treasure>.
      spot: on the nearest bank
      nook: on the belfry floor
      props: [tower, bell, pool]
    - name: Stranded Barge
      seen: A garlanded barge sits in a field. One present remains, its ribbons flexing.
      text: The ribbons question couples separately, three times, and strangle any whose answers differ [harm 2 endure]. Agreement unwraps <treasure>.
      spot: in the barge’s shadow
      nook: under the bride’s seat
      props: [boat, flowers]
      outer: true
    - name: Eel Weir
      seen: A wicker trap bulges and thrashes in the weir. A gold-ringed eye looks out.
      text: The grandmother of eels [threat 3] bites rescuers unless fed or sung to. Freed, she wrecks the weir and brings <treasure>.
      spot: on the weir’s grassy bank
      nook: in a dry creel
      props: [nets, stream, basket]
      outer: true
    - name: Wind Pump
      seen: Ragged sails sweep the mill yard. Something clanks round and round in the scoop wheel.
      text: Reaching in mangles an arm [harm 2 dodge]. Ride a sail up with a rope, or sacrifice steel to the gears, for <treasure>.
      spot: in the mill yard
      nook: behind the gears
      props: [tower, wheel, gears]
      outer: true
    - name: Royal Baggage
      seen: A crested wagon tilts off a broken causeway, sinking by inches. Its door hangs open.
      text: It goes under one minute after anyone boards [harm 3 endure], half that in armour. The last of three trunks holds <treasure>.
      spot: on the broken causeway
      nook: in a coachman’s box
      props: [cart, pool]
      outer: true
    - name: Swannery
      seen: A swan the size of a pony sits on a downy shore, shifting uncomfortably.
      text: She breaks arms [threat 3], but will stand up for anything more like an egg. She has spent years incubating <treasure>.
      spot: on the downy shore
      nook: in last year’s nest
      props: [bird, nest]
    - name: Offering Pool
      seen: Among leaning stones, a peat-brown arm rises from a pool, holding a parcel.
      text: It wants a swap, and drags under anyone offering what they will not miss [harm 2 endure]. The parcel is <treasure>.
      spot: among the leaning stones
      nook: under the offering slab
      props: [pool, stones, altar]
    - name: Otter Slides
      seen: Otters race down a muddy bank, past a jagged stump, tossing something shiny between them.
      text: Beat their champion by cutting inside the stump [harm 2 dodge], or by cheating amusingly, and they surrender <treasure>.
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
    - A bundle-wood track that sighs at every step.
    - Old hedge tops, with minnows in the nests.
    - A drainage bank, breached wherever it says GUARANTEED.
    - Sunken punts, laid end to end, make a street.
    blocked:
    - text: A deep channel runs fast. Paddle the coracle (<at>), or swim and lose something to the current.
      key: A sound coracle has been upended to shelter a hen.
    - text: The mud is hip deep for a mile. Wear the stilts (<at>), or arrive without boots.
      key: A scarecrow stands twelve feet tall, on good stilts.
    - text: A bull [threat 3] holds the causeway. Play him the cowherd’s pipe (<at>), or drop your packs and outrun him.
      key: A cowherd’s pipe hangs from a thorn, tagged FOR SAMSON.
    - text: Saw sedge has closed over the track. Mow it with the scythe (<at>), or shove through [harm 1 endure].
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
    - text: A drowned mill’s roof ridge, just wide enough for boots.
      clue: Five herons stand in a row, wet only to the ankle.
    - text: A brick culvert, dry inside, left by the drainage company.
      clue: An iron lid among the kingcups is stamped with a share price.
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
    - Thousands of eels cross the grass, and bite whatever will not move [harm 1 dodge].
    - A midwife poles past at speed, and needs another pair of hands.
    - A young wisp practises luring people, but keeps waiting for them to catch up.
    - Two reed cutters carry a whole cottage roof, with no view of their feet.
    - A black dog [threat 3] follows you to dry ground, counts you, and means to subtract one.
    - Three drowned legionaries [threat 2] are mending their road, and conscript anyone with hands.
    - A green-toothed hag [threat 3] floats alongside under a lily pad, feeling for ankles.
    - Gin runners [threat 1] are sinking their kegs, and take you for the excise.
    - A bubble of marsh gas wobbles after your lantern [harm 2 dodge].
    loot:
    - a bog queen’s gold torc, still warm [worth 4]
    - an eelskin purse that wriggles back to its owner within ten paces [worth 2]
    - a bittern-bone flute, whose note seems to come from a mile off [worth 2]
    - a bog-oak staff that grows damp above unsafe ground [worth 2]
    - a legion’s silver eagle, dented by a peat spade [worth 3]
    - a wisp in amber, which lights only its holder’s way [worth 3]
    - a string of black mussel pearls [worth 3]
    - a reed through which one can breathe under any depth of mud [worth 2]
    - the dyke warden’s chain, with a silver link for every flood [worth 3]
    - a sheaf of drainage shares, prettily engraved [worth 1]
    gates:
    - text: The causeway is breached, and the river tears through the gap [harm 2 endure].
      ways: Fell an alder across, float a line over on something, or wait two turns for slack water.
    - text: A toad as big as a hayrick [threat 4] squats on the only bridge, eating whatever moves.
      ways: Inch past slower than weed, fly a lure from a pole, or feed it something disgusting.
    - text: Adders bask along every foot of the one dry bank [harm 2 dodge].
      ways: Drum them off with stamping, chill them with water, or wrap your legs in thick rushes.
    - text: Drowned toll-keepers [threat 2] hold a chain across the ford, demanding something dry.
      ways: Give up your tinder, tell a sufficiently dry joke, or swim under the chain in mud.
    upheavals:
    - verb: breach the dyke
      control: One wedge <spot> holds the boards that keep out the flood.
      text: Until the next step, every path is a torrent [harm 2 endure]. Anything that floats crosses in half the time, leaving no trail.
    - verb: fire the reeds
      control: A tarred beacon <spot> leans over miles of dry reed.
      text: Until the next step, fire runs along the paths [harm 2 dodge]. Anyone plastered in wet mud passes, hidden by the smoke.
    - verb: call up the fog
      control: Blowing the bittern horn <spot> calls fog over the whole marsh.
      text: Until the next step, travellers not roped together stray off the paths into mire [harm 1 endure]. Any lantern draws followers after it.
