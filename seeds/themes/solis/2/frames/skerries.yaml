frames:
  skerries:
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
      text: A bell hangs where the road goes under the sea. Islanders drop everything and climb when it rings.
      spot: beside the last dry milestone
      nook: in the bell-ringer’s shelter
      ploy: Ring it early, and <foe> will be stuck up a rock for two turns, awaiting the tide. A whole day’s catch is abandoned too.
      props: [bell, rocks, sand]
      outer: true
    - name: Boat-Roof Village
      text: Upturned hulls shelter a dozen families. Each knits its own pattern, so that the drowned can be sent home.
      spot: on the drying green
      nook: under a spare hull
      ploy: In a borrowed jersey, you can approach <foe> as a harmless local. Its drowned owner’s widow will insist that you come home.
      props: [hut, boat, clothes]
      outer: true
    - name: Wind Wife’s Rock
      text: Stockings full of wind are pegged on a line, each with its price. An honesty box stands below.
      spot: on the rock’s sheltered side
      nook: inside a stone beehive hut
      ploy: Buy a north-easter and untie it, and <foe> is blown flat for a turn. You must answer for the three boats at sea.
      props: [clothes, rocks, hut]
    - name: Seal Parliament
      text: Grey seals lie in rings on a flat reef, debating. Anyone who lies down among them may speak.
      spot: on the strangers’ beach
      nook: in a cleft above the spray
      ploy: Carry the vote, and the seals will maroon <foe> on one island. Their price is that you burn a village’s clubs and nets.
      props: [rocks, pool]
    - name: Beacon Hill
      text: From this summit every island lies in view. A fire here is answered by one on each, within minutes.
      spot: beside the stacked driftwood
      nook: under the watchman’s turf seat
      ploy: Light the beacon, and sixty boats will turn out to hunt <foe>. It is meant for invasions, and misuse costs you an ear.
      props: [fire, tower, logs]
      outer: true
    - name: Drowned Forest
      text: Black stumps appear at low water, with footprints between them. Follow those, and the old land returns briefly.
      spot: on a high bank of peat
      nook: in a cairn above the stumps
      ploy: Walk the vanished valleys, and you reach <foe> dry-shod from an impossible side. Lose the prints, and you are under six fathoms.
      props: [tree, sand, logs]
    - name: Seaweed Fold
      text: A wall keeps the sheep on the shore, where they eat kelp. They know the tide to the minute.
      spot: on the wall’s landward side
      nook: in a lambing hole
      ploy: Hide the flock, and the tide will strand <foe> unwarned for two turns. You lose your warning too, and the sheep go hungry.
      props: [beast, rocks]
      outer: true
    - name: Monks’ Stack
      text: Stone cells cling to a pinnacle. A basket carries up questions, and brings down very short answers.
      spot: on the broad landing place
      nook: in the lowest cell
      ploy: The monks have watched <foe> for weeks, and will name one weakness. In payment, one of you keeps silence until tomorrow.
      props: [hut, basket, rocks]
    danger:
    - name: Cockle Sands
      text: Cocklers dot three shining miles. When the worm casts start bubbling, the tide is coming faster than a horse.
      spot: on a high shell bank
      nook: in a far-off refuge box
      ploy: Move the branches marking the safe way, and lure <foe> out to be swept miles off. Replace them quickly, or cocklers will drown.
      props: [sand, tower]
      outer: true
    - name: Great Whirlpool
      text: Between two islands the sea turns slowly, with a mast circling. At half tide it opens, and swallows boats.
      spot: on the overlooking headland
      nook: in a cairn beside the race
      ploy: Be chased across at the last moment, and the whirlpool keeps <foe>, alive, until tomorrow. It takes your boat too.
      props: [pool, rocks]
    - name: Skua Moor
      text: Brown birds stand about the heather, each beside a lamb’s skull. They split the scalp of whoever walks tallest.
      spot: in a turf-roofed sheepfold
      nook: beside the biggest nest
      ploy: Steal some eggs and present them to <foe>, whom the birds will mob for two turns. The thief’s scalp will need stitches.
      props: [bird, bones, nest]
      outer: true
    - name: Grey Horse Bay
      text: A beautiful wet pony waits on the beach, with weed in its mane. Riders stick fast, and it dives.
      spot: on top of the dunes
      nook: under a heap of old bridles
      ploy: Lead the pony to <foe> as a gift, and it will dump its rider miles away. Letting go of the mane costs you skin.
      props: [sand, pool]
      outer: true
    - name: Fowlers’ Cliff
      text: Ropes hang down four hundred feet of screaming birds. The pegs with rust streaks pull out, dropping the climber.
      spot: on the level clifftop turf
      nook: in a cave ten feet down
      ploy: Plant a prize on a ledge, let <foe> hear of it, then draw up the rope. The planter must trust an untested peg.
      props: [ropes, bird, rocks]
    - name: Plague Holm
      text: The cottages look sound, but a yellow flag flies. Entering one, or drinking here, brings on the old fever.
      spot: on the clean shingle
      nook: under a cottage hearthstone
      ploy: Carry the flag, and <foe> will back away and let you pass anywhere. No islander will come near you again.
      props: [hut, banner]
    - name: Boulder Beach
      text: Wet rocks as big as cows litter the shore. After each lull, the sea hurls another at whoever lingers.
      spot: behind the storm wall
      nook: behind the newest boulder
      ploy: Propose a meeting here during a lull, and <foe> will be penned in by falling rock. Be ready to leave in mid-sentence.
      props: [rocks, rubble]
      outer: true
    - name: Finfolk’s Isle
      text: This uncharted green island blurs at the edges. It fades at sunset, with anyone not holding iron.
      spot: on a rock facing the isle
      nook: in the too-perfect barley
      ploy: Invite <foe> here to talk unarmed, and sunset takes your guest away for seven years. You must lay down your own iron too.
      props: [reeds, rocks]
    opportunity:
    - name: Wreck Strand
      text: A stone set on wreckage claims it. Race the islanders to the last unclaimed chest, and win <treasure>.
      spot: above the line of wrack
      nook: behind a stranded hatch
      props: [chest, logs, sand]
      outer: true
    - name: Whale Arch
      text: A whale’s skeleton spans an islet. Climb into the skull, where the wind will deafen you, to find <treasure>.
      spot: between the great ribs
      nook: under a shoulder blade
      props: [bones]
    - name: Sand-Blown House
      text: Storms have uncovered a house with stone furniture. Dig faster than the dune returns, and the dresser offers <treasure>.
      spot: on the turf above the walls
      nook: in a stone box bed
      props: [sand, shelves, bed]
      outer: true
    - name: Eider Holm
      text: Ducks sit tight in little slate houses. Go barefoot and croon, and one will shift to show <treasure>.
      spot: by the down-gatherer’s hut
      nook: in an unlet duck house
      props: [bird, nest, hut]
    - name: Fish Weir
      text: This wall traps whatever the ebb leaves. Wrestle today’s catch, a door-sized halibut, until it disgorges <treasure>.
      spot: at the weir’s landward end
      nook: in a creel above the tideline
      props: [fish, pool, rocks]
      outer: true
    - name: Ship Barrow
      text: A sea-queen lies in her boat, far from water. Bring buckets until the keel is wet, and earn <treasure>.
      spot: on the mound’s sunny side
      nook: under the carved prow
      props: [boat]
    - name: Tide Chapel
      text: The sea attends this chapel twice daily. Stay through the whole service, up to your chin, and receive <treasure>.
      spot: on a knoll outside the chapel
      nook: in the dry rood loft
      props: [altar, bell, pool]
      outer: true
    - name: Mail Rock
      text: Far islanders send their post in toy boats. One, addressed To Whoever Swims For It, circles offshore with <treasure>.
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
    - text: The sound is too deep to wade. Launch the hide boat (<at>), or swim and lose a turn to cold.
      key: A hide boat is weighted down with stones, against the wind.
    - text: Sea fog sits on the crossing. Steer by the sunstone (<at>), or wander until the water reaches your waist.
      key: A clear crystal, set on a cairn, shows the sun through cloud.
    - text: The causeway is bare for only minutes. Consult the tide stick (<at>), or guess, and abandon your packs halfway.
      key: A notched stick, tied to a post, gives every tide this year.
    - text: An island bull holds the only neck of land. Offer his blanket (<at>), or be tossed into the sea.
      key: A huge knitted blanket, marked BULL, is spread out to air.
    - text: Soft mud fills the channel. Push across on the mud sledge (<at>), or flounder until the cold cramps you.
      key: Children have been tobogganing on a shrimper’s mud sledge.
    - text: The rope bridge has blown away. Fly a line over by kite (<at>), or climb down and up, bleeding.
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
    - A funeral crosses the sands at a run, watching the water.
    - Women wade by, carrying their husbands to the boats to keep them dry.
    - A seal follows offshore, wearing a wedding ring on a cord.
    - One cow swims past, on her way to a better island.
    - A foreign sailor, washed up today, asks which country to thank.
    - An otter is moving house, one cub at a time.
