frames:
  skerries:
    about: Small islands, joined at low tide.
    scale: region
    setting: coast
    biomes: []
    names:
    - The Scattered Flock
    - Isles of the Ebb
    - Ninety at Low Water
    openings:
    - There are ninety islands here at low tide and twelve at high. People walk between them, briskly.
    - Ten miles of rock, sand and racing water fringe this coast. Its children learn the tides before their letters.
    - No tree grows on the skerries, and the wind never drops. Most roofs are boats that were past mending.
    words:
      worker: a kelp-burner
      horn: a whale-tooth fog whistle
      food: a bundle of wind-dried ling
      garb: a sea-king’s eiderdown mantle
      tool: a long cockle rake
      light: a fish-oil cruse lamp
      animal: a tame puffin
    feature:
    - name: Causeway Head
      seen: A bell hangs by the last milestone, where the road goes under the sea.
      text: It is the tide warning. Anyone bred here who hears it runs for high ground before thinking.
      spot: beside the last dry milestone
      nook: in the bell-ringer’s shelter
      ploy: Ring it early, and <foe> will be stuck up a rock for two turns, awaiting the tide. A whole day’s catch is abandoned too.
      props: [bell, rocks, sand]
      outer: true
    - name: Boat-Roof Village
      seen: Upturned hulls roof a dozen cottages. Jerseys flap on the green, each in its family’s pattern.
      text: One spare hull still floats. Four people can also walk about under it, proof against arrows.
      spot: on the drying green
      nook: under a spare hull
      ploy: In a borrowed jersey, you can approach <foe> as a harmless local. Its drowned owner’s widow will insist that you come home.
      props: [hut, boat, clothes]
      outer: true
    - name: Wind Wife’s Rock
      seen: Knotted stockings strain on a line outside a stone hut, above an honesty box.
      text: Each holds one gust, enough to knock a person flat or fill a sail. Three are left.
      spot: on the rock’s sheltered side
      nook: inside a stone beehive hut
      ploy: Buy a north-easter and untie it, and <foe> is blown flat for a turn. You must answer for the three boats at sea.
      props: [clothes, rocks, hut]
    - name: Seal Parliament
      seen: Hundreds of grey seals lie in rings on a reef, all barking at once.
      text: Anyone lying among them is hidden. Startled, they flatten whoever stands between them and the sea [harm 1 dodge].
      spot: on the strangers’ beach
      nook: in a cleft above the spray
      props: [rocks, pool]
    - name: Beacon Hill
      seen: Driftwood and tar barrels are stacked on a summit, with every island in view.
      text: All open ground can be watched from here. A lit barrel rolls the whole way down [harm 2 dodge].
      spot: beside the stacked driftwood
      nook: under the watchman’s turf seat
      ploy: Light the beacon, and sixty boats will turn out to hunt <foe>. It is meant for invasions, and misuse costs you an ear.
      props: [fire, tower, logs]
      outer: true
    - name: Drowned Forest
      seen: Black stumps stand in wet sand, below a bank of peat.
      text: The stumps make a quick road for anyone who jumps. Pursuers on the sand sink to the knee.
      spot: on a high bank of peat
      nook: in a cairn above the stumps
      props: [tree, sand, logs]
    - name: Seaweed Fold
      seen: A high wall keeps the sheep on the shore, where they are eating kelp.
      text: A lambing hole lets one person through at a crawl. The loose top stones push off easily.
      spot: on the wall’s landward side
      nook: in a lambing hole
      props: [beast, rocks]
      outer: true
    - name: Monks’ Stack
      seen: Stone cells cling to a pinnacle. A basket hangs down to the landing place.
      text: The basket lifts one person sixty feet, and there is no other way up.
      spot: on the broad landing place
      nook: in the lowest cell
      props: [hut, basket, rocks]
    danger:
    - name: Cockle Sands
      seen: Three miles of sand shine round a shell bank. A line of branches wanders across.
      text: Off the marked line, quicksand takes walkers to the waist, and squeezes. Anyone lying flat is safe.
      harm: 2 endure
      spot: on a high shell bank
      nook: in a far-off refuge box
      ploy: Move the branches, and <foe> will spend two turns in quicksand. Replace them quickly, or cocklers will follow.
      props: [sand, tower]
      outer: true
    - name: Great Whirlpool
      seen: Below a headland the sea turns slowly, with a mast going round in it.
      text: It swallows any boat or swimmer that leaves the shore’s edge. The path above is safe, but narrow.
      harm: 3 endure
      spot: on the overlooking headland
      nook: in a cairn beside the race
      ploy: Be chased across at the last moment, and the whirlpool keeps <foe>, alive, until tomorrow. It takes your boat too.
      props: [pool, rocks]
    - name: Skua Moor
      seen: Big brown birds stand about the heather, each beside a lamb’s skull.
      text: They split the scalp of whoever walks tallest. A raised stick takes the blows instead.
      harm: 1 dodge
      spot: in a turf-roofed sheepfold
      nook: beside the biggest nest
      ploy: Steal some eggs and present them to <foe>, whom the birds will mob for two turns. The thief’s scalp will need stitches.
      props: [bird, bones, nest]
      outer: true
    - name: Grey Horse Bay
      seen: A beautiful wet pony waits on the beach, among old bridles. No hoofprints lead inland.
      text: Whoever touches it sticks fast, and it dives. It cannot leave the wet sand.
      harm: 3 resist
      spot: on top of the dunes
      nook: under a heap of old bridles
      ploy: Lead the pony to <foe> as a gift, and it will dump its rider miles away. Letting go of the mane costs you skin.
      props: [sand, pool]
      outer: true
    - name: Fowlers’ Cliff
      seen: Ropes hang down four hundred feet of screaming birds. Some of their pegs are streaked with rust.
      text: Rusty pegs pull out under anyone who climbs or grabs at their ropes. The tarred ones hold.
      harm: 3 dodge
      spot: on the level clifftop turf
      nook: in a cave ten feet down
      ploy: Plant a prize on a ledge, let <foe> hear of it, then draw up the rope. The planter must trust an untested peg.
      props: [ropes, bird, rocks]
    - name: Plague Holm
      seen: A yellow flag flies over sound cottages, whose doors are tarred with crosses.
      text: Whoever goes through a door breathes the old fever. The shingle and the roofs are clean.
      harm: 2 endure
      spot: on the clean shingle
      nook: under a cottage hearthstone
      ploy: Carry the flag, and <foe> will back away and let you pass anywhere. No islander will come near you again.
      props: [hut, banner]
    - name: Boulder Beach
      seen: Wet rocks as big as cows litter the shore, outside a battered storm wall.
      text: After each lull, the sea hurls another at whoever is on the beach. Keep behind the wall.
      harm: 2 dodge
      spot: behind the storm wall
      nook: behind the newest boulder
      ploy: Propose a meeting here during a lull, and <foe> will be penned in by falling rock. Be ready to leave in mid-sentence.
      props: [rocks, rubble]
      outer: true
    - name: Finfolk’s Isle
      seen: A green island of perfect barley lies one step from the rock. It ripples with the swell.
      text: It is floating weed, and webbed hands drag down whoever stands there without iron in their fist.
      harm: 2 endure
      spot: on a rock facing the isle
      nook: in the too-perfect barley
      ploy: Invite <foe> onto the isle to talk unarmed, and the finfolk keep your guest two turns. You must lay down your iron too.
      props: [reeds, rocks]
    opportunity:
    - name: Wreck Strand
      seen: Wreckage lines the beach, each piece claimed with a stone. One chest still tumbles in the surf.
      text: Loose spars batter anyone who wades out unroped [harm 2 dodge]. The chest holds <treasure>.
      spot: above the line of wrack
      nook: behind a stranded hatch
      props: [chest, logs, sand]
      outer: true
    - name: Whale Arch
      seen: A whale’s skeleton spans an islet. A bundle is lashed in the eye socket, thirty feet up.
      text: Gusts pluck climbers off the outside [harm 2 dodge], but not from within the ribs. The bundle holds <treasure>.
      spot: between the great ribs
      nook: under a shoulder blade
      props: [bones]
    - name: Sand-Blown House
      seen: Storms have uncovered a house with stone furniture. A pot stands on the dresser, under an overhanging dune.
      text: The dune buries whoever climbs in [harm 2 endure], unless shored up. The pot holds <treasure>.
      spot: on the turf above the walls
      nook: in a stone box bed
      props: [sand, shelves, bed]
      outer: true
    - name: Eider Holm
      seen: Ducks sit in little slate houses. A huge swan has taken one, and is sitting on something shiny.
      text: It breaks arms [threat 2], but will leave to chase a dog or a flapping coat. Beneath it is <treasure>.
      spot: by the down-gatherer’s hut
      nook: in an unlet duck house
      props: [bird, nest, hut]
    - name: Fish Weir
      seen: A curved wall has trapped a halibut as big as a door. It has a square bulge.
      text: It fights in the water [threat 3], and is helpless if the weir is drained. It has swallowed <treasure>.
      spot: at the weir’s landward end
      nook: in a creel above the tideline
      props: [fish, pool, rocks]
      outer: true
    - name: Ship Barrow
      seen: A sea-queen’s bones sit in a boat, on a mound far from water. Her lap glitters.
      text: She fights robbers [threat 3 armour 1], but if her keel is wetted she gladly pays with <treasure>.
      spot: on the mound’s sunny side
      nook: under the carved prow
      props: [boat]
    - name: Tide Chapel
      seen: Waves run up the aisle of a chapel, and break over a box on the altar.
      text: The backwash drags waders over the pews [harm 2 endure]. The bell rope would swing someone across to <treasure>.
      spot: on a knoll outside the chapel
      nook: in the dry rood loft
      props: [altar, bell, pool]
      outer: true
    - name: Mail Rock
      seen: A toy boat circles offshore, with a parcel aboard. Its sail says TO WHOEVER SWIMS FOR IT.
      text: The current is savage [harm 2 endure], but a weighted line could snare it. The parcel holds <treasure>.
      spot: on the rock’s flat summit
      nook: in the iron post box
      props: [rocks, boat]
    normal:
    - A mile of ribbed sand, marked out with branches.
    - A cobbled causeway, popping with bladderwrack.
    - Two rowing boats, one to be left on each side.
    - A cliff path through thrift and puffin burrows.
    - A ford, where cattle swim and people hold their tails.
    - A shingle spit, with surf on either hand.
    - A fowler’s cradle, hauled across on two ropes.
    - Flowering turf, humming with bees, above a white beach.
    blocked:
    - text: The sound is too deep to wade. Launch the hide boat (<at>), or swim, freezing [harm 1 endure].
      key: A hide boat is weighted down with stones, against the wind.
    - text: Sea fog sits on the crossing. Steer by the sunstone (<at>), or wander until the water reaches your waist.
      key: A clear crystal, set on a cairn, shows the sun through cloud.
    - text: The causeway is bare for only minutes. Consult the tide stick (<at>), or guess, and abandon your packs halfway.
      key: A notched stick, tied to a post, gives every tide this year.
    - text: An island bull holds the only neck of land. Offer his blanket (<at>), or be tossed [harm 2 dodge].
      key: A huge knitted blanket, marked BULL, is spread out to air.
    - text: Soft mud fills the channel. Push across on the mud sledge (<at>), or flounder into cramp [harm 1 endure].
      key: Children have been tobogganing on a shrimper’s mud sledge.
    - text: The rope bridge has blown away. Fly a line over by kite (<at>), or climb, bleeding [harm 1 dodge].
      key: A fishing kite tugs at its peg, high overhead.
    hidden:
    - text: A zigzag of sunken stones, laid to drown raiders who walk straight.
      clue: An old woman’s footprints go into the sea, turning sharply left.
    - text: A sea cave that runs right through the island.
      clue: A dog goes down a hole, and barks from far away.
    - text: A sandbar that dries only while two cairns line up with the sun.
      clue: Two cairns have holes through them, at the same height.
    - text: A raft of living kelp, thick enough to run across.
      clue: A hare sets off over the water, and does not sink.
    - text: A stair cut down through the rock, its mouth overgrown with thrift.
      clue: An iron handhold is bolted to a rock, for no visible reason.
    - text: A current that carries anything, gently, between the same two beaches.
      clue: A loaf floats purposefully away, with an address pricked in it.
    entrances:
    - The spring ebb uncovers an old road from the mainland, with its milestones.
    - Burn wet straw on the far shore, and a boat comes when it is ready.
    - Once the clock has started, the herring fleet runs for shelter and will take passengers.
    extras:
    - A man sits <spot>, holding a sealskin that he stole long ago. He wants it returned by someone who can face her.
    - A baby’s dried caul is kept <nook>. Its bearer cannot drown, but can be extremely uncomfortable.
    - The islands’ teacher waits <spot> on stilts, between pupils. She carries messages dry, and corrects them on the way.
    - An egg-shaped stone is hidden <nook>. It sweats an hour before the tide turns, and screams before a storm.
    - A boatbuilder works <spot>, with every plank but one. Bring any piece of real tree, and she will lend you the boat.
    wandering:
    - A funeral crosses at a run, watching the water, and tramples whoever will not take a handle [harm 1 dodge].
    - Three kelp-wives [threat 2] take you for the rent collectors, and close in with their hooks.
    - A bull seal [threat 3], with a wedding ring on a cord, thinks that one of you has his wife.
    - A cow [threat 2] wades ashore, expecting a better island, and takes it out on you.
    - <name>, a sailor washed up today, clings to your knees and asks which country to thank.
    - An otter [threat 1], moving house, takes somebody’s pack to do it with.
    - A wave three times the size of the others comes for everyone near the edge [harm 2 dodge].
    - Two finmen [threat 2] row up without a ripple, and cast a net over the best-looking.
    - A sea eagle [threat 2] tries to lift the smallest of you, and nearly can.
    - A drowned raider [threat 3 armour 1] walks out of the surf, nine centuries late for the attack.
    loot:
    - a walrus-ivory chess queen, looking thoroughly fed up [worth 3]
    - a lump of ambergris, smelling worse than it sells [worth 3]
    - a sea-king’s arm ring, of twisted red gold [worth 4]
    - a cord with one knot left, holding a fair wind [worth 2]
    - an eiderdown quilt that packs into a mug [worth 2]
    - a shawl fine enough to pass through the ring it comes with [worth 2]
    - a silver fish hook that never comes up empty [worth 2]
    - a pair of sealskin boots that cannot slip on weed [worth 2]
    - a handful of foreign dollars, welded together by the sea [worth 1]
    - a holed stone, through which fog looks thinner [worth 1]
    gates:
    - text: A tide race roars through a gap forty feet wide, rolling stones along [harm 3 endure].
      ways: Get a line across, launch from far upstream, or wait for the minute of slack water.
    - text: Walruses [threat 3] cover the only spit, and gore whatever stands taller than they do.
      ways: Wriggle through lying down, lure them off with clams, or wade round in the surf.
    - text: The path is a knife edge of rock, in a wind that lifts sheep [harm 2 dodge].
      ways: Crawl roped together, fill your packs with stones, or use the puffin ledges on the sheltered side.
    - text: A dead ferryman [threat 3] has the only boat, and tips out passengers who speak.
      ways: Cross in silence whatever he asks, offer to row, or tow behind on a plank.
    upheavals:
    - verb: call the tide early
      control: A whalebone horn <spot> calls the tide in, whatever the hour.
      text: Until the next step, every path is awash, and waders are battered [harm 1 endure]. Anything that floats goes twice as fast as walking.
    - verb: let out the fog
      control: A tarred creel <spot> holds a whole winter’s sea fog.
      text: Until the next step, nobody sees ten feet. Runners go over edges [harm 2 dodge], and a false call will lead anyone astray.
    - verb: untie the west wind
      control: A knotted hawser <spot> keeps the west wind tied down.
      text: Until the next step, a gale flattens anyone upright on a path [harm 1 dodge]. Arrows are useless, and a spread cloak leaps any channel.
