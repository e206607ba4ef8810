frames:
  marsh:
    about: A swamp of reeds and black water.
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
      seen: A flat ferry lies at a jetty, beside a table of fares.
      text: One push sends it, with up to eight aboard, beyond a spear’s reach.
      spot: on the bank beside the jetty
      nook: under the waiting bench
      props: [boat, sign, benches]
      outer: true
    - name: Stilt Village
      seen: Reed huts stand on tall stilts, joined by swaying planks.
      text: The ladders pull up, and every floor has a fishing hatch.
      spot: under the tallest hut
      nook: in a beached punt
      props: [hut, boat, ladder]
      outer: true
    - name: Peat Diggings
      seen: Stacked turves form small black streets, higher than your head.
      text: A shove topples a stack, and a lit one smokes enormously.
      spot: between two turf stacks
      nook: in a covered barrow
      ploy: Fire the oldest stack, and smoke would pin <foe> down for a turn. It is a family’s whole winter fuel.
      props: [pit, cart]
      outer: true
    - name: Heron Wood
      seen: Nests as wide as cartwheels crowd the top of a dead oak.
      text: Anyone lying in a nest is hidden, and sees every approach.
      spot: under a dead oak
      nook: in a hollow trunk
      ploy: Up there you can watch <foe> and pick your moment. The herons scream your position unless given all your food.
      props: [tree, nest, bird]
    - name: Duck Decoy
      seen: Behind reed screens, a pond narrows into a curving, netted tunnel.
      text: A cord at the screens drops the net on anyone inside.
      spot: behind the reed screens
      nook: in the decoyman’s kennel
      ploy: Lead <foe> into the tunnel, and the net wins a turn. Whoever goes first is netted as well.
      props: [nets, pool, reeds]
    - name: Bog King’s Seat
      seen: A leathery corpse sits on a turf throne, a noose for his collar.
      text: The throne is hollow. A voice from inside seems to be his.
      spot: on the turf before the throne
      nook: under the royal footstool
      props: [throne, bones]
    - name: Bittern Reeds
      seen: Ten-foot reeds wall in a thatcher’s clearing, stacked with bundles.
      text: Two steps into the reeds hides anyone, though the tops wave.
      spot: in a thatcher’s clearing
      nook: behind the bundles of thatch
      props: [reeds, hay]
    - name: Great Sluice
      seen: An iron wheel on an embankment holds back a brimming river.
      text: Turning it flushes the ditch below, and everyone in it [harm 1 endure].
      spot: on the broad embankment
      nook: in the sluice-keeper’s box
      ploy: Six notches would drive <foe> to higher ground for a turn. The fourth drowns a widow’s barley.
      props: [wheel, stream]
      outer: true
    danger:
    - name: Quaking Lawn
      seen: Perfect grass ripples beside a gravel island. A pair of horns sticks out.
      text: The grass bears a runner, and swallows whoever stops on it.
      harm: 2 dodge
      spot: on a gravel island
      nook: under a heap of old planks
      ploy: Drop something precious as <foe> chases you across. Your pursuer stops and is mired for a turn, but the bait is lost.
      props: [reeds]
      outer: true
    - name: Tide Flats
      seen: Below a shingle bank, shining sand has closed over half a cart.
      text: The shining patches are quicksand. The dull, ribbed sand is firm.
      harm: 3 endure
      spot: on a high shingle bank
      nook: in a stranded cockle basket
      props: [sand, cart, basket]
      outer: true
    - name: Burning Moss
      seen: Smoke threads from brown patches of heather, around a slab of rock.
      text: The brown patches collapse into deep embers. The green is sound.
      harm: 2 dodge
      spot: on a slab of cool rock
      nook: in a cairn amid the smoke
      ploy: Kick the crust open, and the blaze will draw <foe> here, leaving everything unguarded. The moss will burn for seven years.
      props: [fire, rocks]
    - name: Leech Pools
      seen: A very pale cow stands in the shallows. The water wriggles.
      text: Anyone who wades or falls in comes out black with leeches.
      harm: 1 endure
      spot: on the dry bank
      nook: in a gatherer’s crock
      ploy: Throw a bucketful of leeches, and <foe> spends a turn shedding them. You collect them by rolling up your trousers [harm 1 endure].
      props: [pool, beast]
      outer: true
    - name: Lantern Mire
      seen: Beyond an alder knoll, cottage windows glow. The water does not reflect them.
      text: They are wisps, hanging over mud that closes above a walker’s head.
      harm: 2 endure
      spot: on a knoll among alders
      nook: in a hollow alder
      props: [window, pool, tree]
    - name: Pike Mere
      seen: One-footed swans circle by the willows. A long wake crosses the water.
      text: The pike [threat 4] seizes whatever enters the water, even ankle deep.
      harm: 3 dodge
      spot: among the willows on the bank
      nook: in a bitten punt ashore
      ploy: Invite <foe> to a parley in midwater, and rock the boat. The pike will chase your guest ashore, bitten, unless it prefers you.
      props: [pool, fish, bird]
    - name: Ague Meadows
      seen: Yellow mist lies in the ditches, below a rise of haycocks.
      text: One lungful, down in a ditch, brings on a shaking fever.
      harm: 2 endure
      spot: among haycocks on a breezy rise
      nook: inside a haycock
      ploy: Steep a blanket in the mist, and it gives <foe> the shakes for a turn. Whoever delivers it shakes for three.
      props: [hay, tub]
      outer: true
    - name: Walking Willows
      seen: Pollard willows crowd round a stone ring. Muddy furrows trail behind each trunk.
      text: A willow clubs anyone who brushes against it, or is thrown there.
      harm: 2 dodge
      spot: inside a ring of axe-marked stones
      nook: under a fallen stone
      ploy: Back <foe> against a willow, and its club wins you a turn. There are trees behind you too.
      props: [tree, rocks]
    opportunity:
    - name: Drowned Church
      seen: A belfry leans out of the water. Something shines in a jackdaw’s nest.
      text: The rotten louvres drop heavy climbers [harm 2 dodge]. The nest holds <treasure>.
      spot: on the nearest bank
      nook: on the belfry floor
      props: [tower, bell, pool]
    - name: Stranded Barge
      seen: A wedding barge leans on one prop in a field, presents still aboard.
      text: Unless shored, it rolls on boarders [harm 2 dodge]. One parcel holds <treasure>.
      spot: in the barge’s shadow
      nook: under the bride’s seat
      props: [boat, flowers]
      outer: true
    - name: Eel Weir
      seen: A wicker trap thrashes in the weir. Something inside it clinks.
      text: An eel as thick as a thigh [threat 3] is wound round <treasure>.
      spot: on the weir’s grassy bank
      nook: in a dry creel
      props: [nets, stream, basket]
      outer: true
    - name: Wind Pump
      seen: Ragged sails sweep the mill yard. A box clanks round the scoop wheel.
      text: Stop the sails, or risk an arm [harm 2 dodge], to get <treasure>.
      spot: in the mill yard
      nook: behind the gears
      props: [tower, wheel, gears]
      outer: true
    - name: Royal Baggage
      seen: A crested wagon teeters on a broken causeway, one trunk still inside.
      text: Without a counterweight, it sinks with whoever boards [harm 3 endure]. Inside is <treasure>.
      spot: on the broken causeway
      nook: in a coachman’s box
      props: [cart, pool]
      outer: true
    - name: Swannery
      seen: A swan the size of a pony shifts uncomfortably on a downy shore.
      text: She breaks arms [threat 3] unless lured off. She has been incubating <treasure>.
      spot: on the downy shore
      nook: in last year’s nest
      props: [bird, nest]
    - name: Offering Pool
      seen: Among leaning stones, a peat-brown arm rises from a pool, holding a parcel.
      text: It drags snatchers under [harm 2 endure], but for any blade swaps <treasure>.
      spot: among the leaning stones
      nook: under the offering slab
      props: [pool, stones, altar]
    - name: Otter Slides
      seen: Otters race down a muddy bank, tossing a little bag between them.
      text: They bite [threat 1], but for fresh fish they will drop <treasure>.
      spot: on top of the bank
      nook: in a holt among dry roots
      props: [stream, tree]
    normal:
    - A towpath where the horses’ ghosts have right of way.
    - Two miles of duckboards, each with its own note.
    - A sheep wall’s top, with water on either hand.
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
    - Whistle three times from the outer dyke, and an empty punt noses up.
    - A hard frost before dawn makes the boundary mere walkable until the sun is up.
    - At the clock’s first step, the water drops and uncovers a ford from the high road.
    extras:
    - A jar of leeches stands <spot>. They will draw the poison from any bite.
    - A toad sits <spot>, under a tiny thatched roof that somebody keeps in repair.
    - A keg of bog butter [worth 1] is stashed <nook>, a thousand years old and nearly edible.
    - A drainage engineer’s grave stands <spot>, full of water. His brass spyglass [worth 1] hangs on the marker.
    - A pair of mud pattens has been left <nook>. They carry one walker over any mire.
    wandering:
    - Thousands of eels cross the grass, and bite whatever will not move [harm 1 dodge].
    - <name>, a midwife, poles past at speed and asks which way is dry.
    - A wisp hovers helpfully over what looks like a path [harm 1 endure].
    - A wild sow [threat 2] bursts from the reeds, with you between her and her litter.
    - A black dog [threat 3] follows you, counts you, and means to subtract one.
    - Three drowned legionaries [threat 2] are mending their road, and conscript anyone with hands.
    - A green-toothed hag [threat 3] floats alongside under a lily pad, feeling for ankles.
    - Gin runners [threat 1] are sinking their kegs, and take you for the excise.
    - A bubble of marsh gas wobbles after your lantern [harm 2 dodge].
    - A fowler’s punt drifts round, its huge gun cocked and snagged on a reed [harm 2 dodge].
    loot:
    - a bog queen’s gold torc, still warm [worth 4]
    - an eelskin purse that wriggles back to its owner within ten paces [worth 2]
    - a bittern-bone flute, banded with silver [worth 2]
    - a bog-oak staff that grows damp above unsafe ground [worth 2]
    - a legion’s silver eagle, dented by a peat spade [worth 3]
    - a wisp in amber, which lights only its holder’s way [worth 3]
    - a string of black mussel pearls [worth 3]
    - a pair of bone skates with gold buckles [worth 2]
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
      ways: Give up your tinder, hand over a shirt, or swim under the chain in mud.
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
