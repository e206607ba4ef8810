frames:
  moor:
    about: A high moor of heather, bog and fog, with standing stones, tors and lonely wilderness roads.
    scale: region
    setting: waste
    biomes: [grey-stones, gallows-road, muster-field]
    names:
    - Blackhope Moor
    - The Long Waste
    - Hunger Tops
    openings:
    - It is fourteen miles across the moor, without a lit window. Most people go round.
    - The moor was farmed once. When the sun is low, the old fields show through the heather.
    - The upland villages have no churchyard, so they carry their dead across this moor. Its only road is theirs.
    - Three parishes meet on this moor, and none will bury those who are found there.
    - Shepherds bring their flocks off the moor by the last day of October. They do not go back for strays.
    - Cloud lies on this moor two days in three. The crosses that marked the way have mostly fallen.
    doors:
    - A gate in a drystone wall stands <spot>. Beyond it is open moor.
    - A peat track starts <spot>, and climbs through bracken to the moor.
    feature:
    - name: Coffin Stone
      seen: A long flat stone lies by the track, under a wayside cross. Its top is rubbed smooth.
      text: Bearers rest their load here, and leave bread and a flask in a hollow for those who come next.
      spot: beside the wayside cross
      nook: in the bearers’ hollow
      props: [altar, graves]
      outer: true
    - name: Round Fold
      seen: A ring of wall stands chest high, with one narrow gap. Wool flutters from the stones.
      text: One person can hold the gap. A sheep creep at the back lets others crawl out unseen.
      spot: inside the fold
      nook: behind a loose wall stone
      props: [rocks, hay]
      outer: true
    - name: Raven Tor
      seen: Slabs of granite are piled against the sky. The topmost stirs a little in the wind.
      text: From the top, every open path can be watched. Rocking the slab makes a knock that carries for miles.
      spot: in the lee of the tor
      nook: between two slabs
      props: [rocks, bird]
    - name: Empty Village
      seen: Nine roofless houses stand along a green street. A rowan grows by every door.
      text: One byre still has its turf roof, and a stack of dry peat. A fire inside cannot be seen from outside.
      spot: in the grassy street
      nook: under a hearthstone
      props: [hut, rubble, tree]
      outer: true
    - name: Stone Ring
      seen: Seven grey stones stand in a ring. The turf inside is short, though no sheep will graze there.
      text: Each stone hides one person. A whisper spoken against any of them is heard at all the others.
      spot: on the turf within the ring
      nook: at the tallest stone’s foot
      props: [stones]
    - name: Fog Bell
      seen: A bell hangs in a squat tower. A widow’s name is cast on it, and her three sons’.
      text: A full stroke reaches the whole moor, and guides anyone lost. The tower door bolts from within.
      spot: at the tower’s foot
      nook: on the ringer’s shelf
      props: [tower, bell]
      outer: true
    - name: Peat Hags
      seen: Black gullies wind between banks of heather, deeper than a rider’s head. Bleached roots stick from their sides.
      text: A whole company could move through the gullies unseen. Anyone who does leaves deep prints.
      spot: on a bank of heather
      nook: under an overhang of peat
      props: [pit, logs]
    - name: Clapper Bridge
      seen: Three slabs cross a brown stream. Somebody has left a sprig of heather on the middle one.
      text: Two people with a lever can tip the middle slab. There is no other crossing for a mile.
      spot: on the near bank
      nook: under the first slab
      props: [bridge, stream]
      outer: true
    danger:
    - name: Green Mire
      seen: Bright moss lies level among the brown heather. A pony’s tracks go in, and do not come out.
      text: The moss closes over anyone who takes three steps onto it. Wherever heather grows, the ground will hold.
      harm: 3 endure
      spot: on a heathery spur
      nook: under a warning cairn
      props: [reeds, pool, tracks]
      outer: true
    - name: Shake Holes
      seen: Round hollows dimple the turf. Water can be heard running, a long way under your feet.
      text: The grass at the bottom of each hollow roofs a shaft. The sheep track between them is on rock.
      harm: 2 dodge
      spot: on a shelf of limestone
      nook: in a crack among ferns
      props: [pit, rocks]
      outer: true
    - name: Windy Edge
      seen: The moor ends at a cliff. The grass flattens in long waves, and sheep bones lie far below.
      text: Each wave is a gust that throws down anyone standing near the brink. There is just time to lie flat.
      harm: 3 dodge
      spot: behind a wall, far back
      nook: in a shepherd’s stone shelter
      props: [rocks, bones]
    - name: Spate Ford
      seen: Dead bracken hangs in the alders, high above the stream. The water is turning from clear to brown.
      text: A roar upstream gives ten breaths’ notice of a flood. It sweeps away whoever is still between the banks.
      harm: 2 endure
      spot: on the high bank
      nook: in the fork of an alder
      props: [stream, tree, rocks]
      outer: true
    - name: Blasted Top
      seen: The summit cairn is fused and glassy. Your hair lifts, and every buckle hums.
      text: Lightning strikes whoever climbs the cairn or raises metal overhead. The hollow beside it has never been hit.
      harm: 2 dodge
      spot: in a hollow below the summit
      nook: under a split boulder
      props: [rocks]
    - name: Keeper’s Ground
      seen: Stoats and hawks hang along a fence. Chains run from pegs into the bracken.
      text: Every chain ends in a set mantrap. A stick swept ahead finds them, and the mown ride is clear.
      harm: 2 dodge
      spot: on the mown ride
      nook: behind the keeper’s bait box
      props: [railing, chains, spikes]
      outer: true
    - name: Frost Hollow
      seen: Frost whitens a hollow, whatever the season. A pedlar sits dead in it, his coat folded beside him.
      text: Whoever sits down on the frost feels warm, then sleeps, and must be shaken awake. Walkers come to no harm.
      harm: 2 resist
      spot: on the slope above the frost
      nook: in the pedlar’s pack
      props: [ice, bones]
    - name: Grey Screes
      seen: A thread of path crosses a slope of loose slate. Fresh scars run down from it.
      text: Running, or walking two abreast, starts a slide that carries everyone on it to the bottom.
      harm: 1 dodge
      spot: on a grassy buttress
      nook: among the roots of a juniper
      props: [rubble, rocks]
      outer: true
    opportunity:
    - name: Gibbet Hill
      seen: A tarred body hangs in irons from a nail-studded post. A packet is wired inside the ribs.
      text: The nails tear a climber [harm 1 dodge], but the chain can be unhooked with a crook. He never gave up <treasure>.
      spot: on the bare knoll
      nook: among the post’s packing stones
      props: [cage, chains]
      outer: true
    - name: Lost Packtrain
      seen: Five ponies’ skeletons lie roped in a line. The last is sinking in peat, its pannier buckled.
      text: The peat swallows anyone who walks out [harm 2 endure]. Hauling on the rope brings in the pannier, with <treasure>.
      spot: by the leading skeleton
      nook: under a pack saddle
      props: [bones, ropes, basket]
      outer: true
    - name: Eagle Crag
      seen: Lambs’ bones litter the foot of a crag. A scrap of red cloth hangs from the nest above.
      text: The eagle [threat 2] strikes at climbers, but goes hunting once in every turn. The cloth is knotted round <treasure>.
      spot: at the foot of the crag
      nook: behind a fallen block
      props: [rocks, nest, bird]
    - name: Rag Well
      seen: A thorn tied with stained bandages and rags leans across a spring. Something glints among its roots.
      text: Each rag holds a sickness for whoever brushes it [harm 1 endure]. Crawl beneath them to reach <treasure>.
      spot: below the spring
      nook: under the drinking stone
      props: [tree, well, clothes]
      outer: true
    - name: Burnt Inn
      seen: A chimney stands alone, swaying, among black rafters. An iron door is set in its breast.
      text: Wrenching the door fells the chimney [harm 2 dodge], unless the hinges are oiled. From a guest who never left, the landlord took <treasure>.
      spot: in the inn yard
      nook: in the horse trough
      props: [rubble, furnace, sign]
      outer: true
    - name: Black Tarn
      seen: Thin ice covers a tarn. A sledge stands abandoned in the middle, with a box lashed on.
      text: The ice bears only someone lying flat [harm 2 endure]. The driver left the box, and in it <treasure>.
      spot: on the stony shore
      nook: in a ruined boat shelter
      props: [pool, ice, chest]
    - name: White Cattle
      seen: Wild white cattle graze round a broken cairn. The bull has raised his head.
      text: He charges [threat 3] anyone who walks straight at the herd. A slow, roundabout approach reaches the cairn, and <treasure>.
      spot: behind a boulder, downwind
      nook: under a rubbing stone
      props: [beast, rocks]
    - name: Soldiers’ Rigg
      seen: Wind has stripped the peat from a rank of dead soldiers. Their officer lies on a leather case.
      text: He wakes [threat 2 armour 1] if robbed. Cover his men with earth, and he rolls aside from <treasure>.
      spot: on the unbroken turf
      nook: inside a burst drum
      props: [bones, banner, rack]
    normal:
    - A sheep trod, one boot wide, through deep heather.
    - Flagstones laid for packhorses, sinking at the edges.
    - Cairn follows cairn, each just visible from the last.
    - A tumbled wall runs beside you for a mile.
    - Burnt heather blackens your legs to the knee.
    - A sunken drove road, loud with curlews.
    - Cotton grass marks the wet ground on either hand.
    - A bare ridge, where you can be seen for miles.
    blocked:
    - text: Fog lies on a mile of featureless ground. Steer by the lodestone (<at>), or circle for two turns.
      key: A lodestone hangs on a thread, in a shepherd’s lost bonnet.
    - text: Old snow fills the pass. Cross on the wicker shoes (<at>), or flounder through [harm 1 endure].
      key: Wicker snowshoes are hung in pairs from a stake.
    - text: The footbridge over a gorge has fallen. Throw the hooked rope across (<at>), or climb down [harm 2 dodge].
      key: A rope for raising the fallen is coiled up with its hook.
    - text: Masterless sheepdogs [threat 2] hold the track. Call them off with the whistle (<at>), or fight through.
      key: A bone whistle lies beside a crook and a scattered skeleton.
    - text: Gorse has closed over the road. Burn it with the fire pot (<at>), or force a way [harm 1 endure].
      key: A heather-burner’s clay fire pot is still warm.
    - text: The way forks among bog pools, again and again. Follow the knotted cord’s directions (<at>), or sink [harm 1 endure].
      key: A guide’s cord has black knots for left, white for right.
    hidden:
    - text: A salt smugglers’ trench, roofed over by heather.
      clue: Cold air rises through one strip of the heather.
    - text: A line of white stones, laid for walking by night.
      clue: One lump of quartz has been scrubbed clean of lichen.
    - text: A dry ledge passes behind a waterfall.
      clue: Hoofprints lead right up to the falling water.
    - text: An old field wall, sunk in the bog, gives firm footing.
      clue: Bilberries grow in a narrow stripe across the wet ground.
    - text: A cleft where outlawed worshippers went to pray.
      clue: A small cup is carved low on a rock face.
    - text: A deer pass climbs what looks like sheer crag.
      clue: A hind appears on the skyline, moments after passing you.
    entrances:
    - The corpse road comes up from the next dale, open to any who walk bareheaded.
    - At the clock’s second step, the cloud lifts from a pass on the north side.
    - A drover will show his own way up, but will not stay past noon.
    extras:
    - A small grave lies <spot>, outside any parish. The flowers on it are always fresh.
    - A stone basin of vinegar stands <spot>, with coins [worth 1] in it from the plague year.
    - Oatmeal, tinder and a dry blanket are stowed <nook>. Their owner froze within sight of the place.
    - A guide stone leans <spot>. Its carved hands point truly to each neighbouring place, and give the miles.
    - A lamb stands bleating <spot>, tied into the skin of a dead one. It follows whoever feeds it.
    wandering:
    - Four sheep stealers [threat 1] with blackened faces would hang if named, and draw their knives.
    - A black hound [threat 3] keeps level with you along the skyline. It closes in on anyone who falls behind.
    - <name>, a carrier [threat 0], has passed the same stone three times and can no longer feel either hand.
    - Hail comes across the heather like a wall, and there is a minute to find cover [harm 1 endure].
    - A funeral of grey figures [threat 2] carries an open coffin, and lays hold of the weakest of you.
    - A mounted robber [threat 2 armour 1] waits with the sun behind him. His horse is nearly spent.
    - Two winter-thin wolves [threat 2] are following a blood trail, which crosses yours.
    - A child’s crying leads away from the path, towards soft ground [harm 1 resist].
    - A stag [threat 2] staggers by with another’s skull locked in its antlers, and attacks anything upright.
    - Something made of peat and heather roots [threat 4] stands up from the slope, and walks towards your fire or lantern.
    loot:
    - a drover’s takings for the year, in a slashed belt [worth 3]
    - a smoky crystal set in a plaid brooch [worth 2]
    - a flint elf-bolt, mounted in silver, which cures sick cattle [worth 2]
    - a gold crescent, thin enough to roll up [worth 4]
    - a cord with three knots, each of which looses a wind [worth 3]
    - a silver-rimmed drinking horn, engraved with a dead family’s name [worth 2]
    - a sprig of white heather that keeps its bearer from being lost [worth 2]
    - a bolt of scarlet cloth, still in its waxed wrapper [worth 2]
    - a string of brass packhorse bells [worth 1]
    - a hermit’s iron-bound gospel, which no rain can wet [worth 3]
    gates:
    - text: The bog has burst, and a river of black peat is creeping across the track [harm 2 endure].
      ways: Ride a raft of turf, lay down bundled heather, or spend two turns going round its head.
    - text: A hanged man [threat 3] stands at the crossroads with the stake still in him, and lets nobody by.
      ways: Draw out the stake, pass behind a line of salt, or promise to carry his bones to a churchyard.
    - text: The path narrows to a rock ridge, glazed with ice, with a drop on both sides [harm 2 dodge].
      ways: Cross astride it, chip steps for a turn, or spread blankets and let them freeze on.
    - text: Border riders [threat 2 armour 1] are camped in the only gap, and take a hostage from all who pass.
      ways: Buy them off, scatter their ponies, or crawl by under cover of fog.
    upheavals:
    - verb: set the heather alight
      control: A stack of dry gorse stands <spot>, upwind of the whole moor.
      text: Until the next step, lines of flame cross every path [harm 2 dodge], and drive all hidden things into view. Burnt ground is safe.
    - verb: raise the storm
      control: A rain stone lies <spot>. Wetting it brings a storm over the moor.
      text: Until the next step, sleet drives along all paths [harm 1 endure]. Bows are useless, tracks vanish, and nothing can face into the wind.
    - verb: stampede the hill ponies
      control: A wolfskin hangs <spot>. Shaken downwind, it sets every herd running.
      text: Until the next step, ponies pour along the paths [harm 2 dodge]. They never tread on bad ground, and a bold person can catch one.
