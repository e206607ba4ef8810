frames:
  fen:
    about: A fen of reeds, marsh and black water, a swamp with causeways, drowned fields and lonely islands.
    scale: region
    setting: marsh
    biomes: [sunken-nave, lazar-house]
    names:
    - Sallow Fen
    - The Drowned Acres
    - Saint Wenna’s Wash
    openings:
    - The fen begins where the last field sinks. From there to the sea, nothing stands higher than a man.
    - Monks drained this fen, and kept it dry for a century. It took the water one night to return.
    - Fen people are born in boats and buried in clay, with a stone on the chest to keep them down.
    - Every beaten army in this country has fled into the fen. The peat gives back a few men each year.
    - There is one causeway over the fen, and it is under water from harvest until spring.
    - Ague takes one child in three in this fen. People stay because no lord can follow them here.
    doors:
    - A line of withies begins <spot>, and marks a wet path into the fen.
    - A black punt is moored <spot>, in a ditch that leads to the fen.
    feature:
    - name: Causeway End
      seen: The stone road stops at a post hung with lanterns. Each was left for someone still missing.
      text: Several lanterns still have oil. One hoisted on the post can be seen from anywhere in the fen.
      spot: on the last of the paving
      nook: behind a dark lantern
      props: [lamp, sign]
      outer: true
    - name: Hermit’s Isle
      seen: A clay cell stands on a hump of dry ground, ringed with little wooden crosses.
      text: The cell has one low door and no window. Beside it rises the only clean spring for miles.
      spot: before the cell
      nook: under the hermit’s plank bed
      props: [hut, graves, well]
    - name: Eel Hythe
      seen: Three punts are drawn up by a tarred shed. Wicker traps hang drying along its wall.
      text: Two punts are sound, and each takes three people. The third looks the same, but fills within a hundred yards.
      spot: on the landing
      nook: inside a wicker trap
      props: [boat, hut, basket]
      outer: true
    - name: Osier Beds
      seen: Red willow rods grow in close rows. Half are cut, and the hook lies where the work stopped.
      text: A turn’s weaving makes a hurdle, a shield or a cage. Each row hides whoever is in the next.
      spot: among the cut stools
      nook: in a bundle of rods
      props: [tree, basket, tools]
      outer: true
    - name: Abbey Stump
      seen: One corner of a tower stands out of the sedge. Swallows fly in and out of its stair.
      text: The stair climbs forty feet, and is one person wide. From its top, anything moving in the reeds leaves a visible wake.
      spot: on the fallen masonry
      nook: in a hollow under the stair
      props: [tower, rubble]
    - name: Starling Roost
      seen: The reeds are bent flat under thousands of silent birds. A strip of firm bank runs among them.
      text: A clap puts them all up. For a minute nobody can see or shoot, and the whole fen knows where you are.
      spot: on the strip of bank
      nook: under a mat of broken reed
      props: [reeds, bird]
      outer: true
    - name: Rebels’ Camp
      seen: A ring of turf rampart rises from the water. Rotten shields still line the top.
      text: The one dry approach is a plank, which can be drawn in. Sling stones lie heaped behind the bank.
      spot: inside the rampart
      nook: behind a rotten shield
      props: [bridge, rack, rocks]
    - name: Oak Idol
      seen: A black oak figure with quartz eyes stands in the sedge. Its feet are dark with old blood.
      text: No fen dweller will shed blood in sight of it. Two people can lift it from its socket, and carry it.
      spot: on the trodden sedge
      nook: in the idol’s socket
      props: [statue, reeds]
      outer: true
    danger:
    - name: Floating Mat
      seen: A meadow heaves slowly, as if breathing. A scythe lies beside a tear in the turf.
      text: It is a floating mat, which splits under anyone who jumps or falls, and closes above them. The clay bank is solid.
      harm: 3 endure
      spot: on the clay bank
      nook: in the mower’s basket
      props: [reeds, tools]
      outer: true
    - name: Old Turbary
      seen: Duckweed and grass make one level green. Straight black cracks open where a moorhen has swum.
      text: The weed covers flooded peat pits, sheer sided and ten feet deep. A pole finds the ridges between them.
      harm: 2 endure
      spot: on the old stacking ground
      nook: under a broken turf barrow
      props: [pool, pit, bird]
      outer: true
    - name: Breathing Pool
      seen: Bubbles break all over a pool. The reeds around it are burnt to stubs.
      text: Any flame brought among the burnt reeds sets the air alight. A covered lantern is safe.
      harm: 2 dodge
      spot: back among the green reeds
      nook: under a scorched boat
      props: [pool, reeds]
    - name: Cowbane Drove
      seen: Cattle lie dead along a ditch, among white flowers. Trampled roots leak yellow into the water.
      text: That water brings on fits, if it reaches the mouth or a cut. The drove above is dry.
      harm: 2 endure
      spot: on the raised drove
      nook: behind a gatepost
      props: [flowers, bones, stream]
      outer: true
    - name: Tidal Lode
      seen: A wide channel lies empty, with weed high on its marker posts. Far off, gulls are rising.
      text: The tide comes up faster than a horse. Brisk walkers cross in time, but it takes anyone who stops in the channel.
      harm: 3 dodge
      spot: on top of the sea bank
      nook: in a refuge box on stilts
      props: [stream, sand, sign]
      outer: true
    - name: Dead Carr
      seen: Barkless alders lean on one another over a shell bank. One falls as you watch, untouched.
      text: Their roots have rotted. Grasping any trunk brings it down, with its neighbours.
      harm: 2 dodge
      spot: on the open shell bank
      nook: in a rotten stump
      props: [tree, logs]
    - name: Gnat Hollow
      seen: Grey columns stand whining over stagnant water. A heron lies beneath them, too weak to rise.
      text: The gnats cover any bare skin near the water, and leave a fever. Smoke or a coat of mud keeps them off.
      harm: 1 endure
      spot: on a windy hummock
      nook: under a clump of bog myrtle
      props: [pool, bird]
      outer: true
    - name: Staked Ford
      seen: The shallows ripple in even rows. A horse’s ribs stand in midstream, held up by something.
      text: Sharpened stakes lie just under the surface, and impale anyone who rides or runs across. A shuffling wader finds the gaps.
      harm: 2 dodge
      spot: on the gravel approach
      nook: beneath an undercut bank
      props: [stream, spikes, bones]
    opportunity:
    - name: Pinned Woman
      seen: A brown body lies in a peat cutting, held down by hazel hoops. One fist is closed.
      text: Freed from the hoops, she rises [threat 3]. Leave them in place, and gentle fingers can ease out <treasure>.
      spot: on the lip of the cutting
      nook: behind the drying turves
      props: [pit, bones]
    - name: Sunk Stone Barge
      seen: A barge lies tilted in the shallows, loaded with gravestones. They strain against one rotten lashing.
      text: The stones slide onto anyone boarding by the low side [harm 2 dodge]. The master’s locker is dry, and so is <treasure>.
      spot: on the towing bank
      nook: under a mooring block
      props: [boat, statue, ropes]
      outer: true
    - name: Fever House
      seen: A hut on legs has been boarded up from outside. One leg has rotted through, and hangs.
      text: It capsizes under two visitors [harm 2 dodge], but bears one. The family lie in one bed, with <treasure>.
      spot: by the dry midden
      nook: in the empty hen coop
      props: [hut, ladder]
      outer: true
    - name: Otter Holt
      seen: Fish bones whiten the roots of a great willow. A chewed satchel has been pulled halfway in.
      text: The otter [threat 1] can take off a finger, but comes out for fresh fish. The satchel’s owner drowned carrying <treasure>.
      spot: under the willow
      nook: in the willow’s crown
      props: [tree, fish, tracks]
      outer: true
    - name: Post Row
      seen: Crumbling black posts march out into a mere. A pot is lashed to the farthest.
      text: The posts snap under a climber, over deep mud [harm 2 endure]. Anything that floats will reach the pot, and <treasure>.
      spot: at the landward post
      nook: among broken pots ashore
      props: [logs, pool, pots]
    - name: Sunken Rider
      seen: A rider and his horse have drowned in the mud. One hand still holds a saddlebag clear.
      text: The same mud takes whoever wades out [harm 2 endure], unless reeds are laid over it. He died trying to save <treasure>.
      spot: on a tussocky bank
      nook: under the rider’s fallen hat
      props: [bones, reeds, sacks]
      outer: true
    - name: Fowler’s Hide
      seen: A reed hide overlooks a pool. A cord runs across its doorway, to a bent sapling.
      text: Unless cut, the cord whips a barbed spear through the door [harm 2 dodge]. The fowler was protecting <treasure>.
      spot: on the bank behind the hide
      nook: among the folded nets
      props: [hut, nets, pool]
    - name: Lantern Man’s Pool
      seen: A pale light hangs over one spot in a pool. Bones lie all round the edge, face down.
      text: Whoever watches it walks in [harm 2 resist]. Wade with your eyes shut, and your foot will find <treasure>.
      spot: behind a screen of sallows
      nook: in a dead man’s creel
      props: [pool, lamp, bones]
    normal:
    - Bundles of brushwood, laid on mud, sink as you pass.
    - A flood bank, with water higher on one side.
    - Reeds meet overhead, and hiss without a pause.
    - Peeled withies mark a wading place, thigh deep.
    - Split oak planks, pegged down before the church came.
    - A straight black drain, with a path along its lip.
    - Tussock to tussock, with cold slime between.
    - A drowned lane, its hedges still showing.
    blocked:
    - text: The ferry lies on the far bank. Draw it over with the creeper hook (<at>), or swim [harm 1 endure].
      key: A four-pronged hook for finding the drowned lies with its line.
    - text: Half a mile of soft ooze lies ahead. Strap on the mud boards (<at>), or crawl for two turns.
      key: Flat boards with foot straps are stacked under a sheaf.
    - text: The drainers have chained up their swing bridge. Unlock it (<at>), or edge along the sluice [harm 2 dodge].
      key: A sluice-keeper’s key is tied to a cork, beside his cap.
    - text: Cranes [threat 1] nest across the bank, and would rouse the whole fen. Scatter the barley (<at>), or be heard.
      key: A crock of barley has been sealed against the damp.
    - text: The reed channels all look alike here. Read the notched paddle (<at>), or lose two turns in them.
      key: A paddle is notched with every turning of a channel.
    - text: A drowned girl [threat 2] clings to all who use this ford. Give her the doll (<at>), or tear free.
      key: A rush doll in a blue rag has washed up.
    hidden:
    - text: The bed of a dead river, firm under the sedge.
      clue: Molehills run in a winding line, where no mole could live.
    - text: A punt channel, closed by a floating gate of reeds.
      clue: One clump of reeds is brown, and tied with twine.
    - text: The monks’ causeway, knee deep but paved.
      clue: A stone cross stands in open water, perfectly upright.
    - text: Fallen bog oaks lie end to end below the surface.
      clue: Hobnails have scratched a black log at the water’s edge.
    - text: A boar’s tunnel through the sallow thicket.
      clue: Dried mud and bristles coat two stems, a yard apart.
    - text: A rope lies along the bottom, for hauling a sunken raft.
      clue: An eelskin is knotted round a stake, just under water.
    entrances:
    - A sedge boat leaves the upland at dawn, and takes passengers who lie flat.
    - The outer bank slumps at the clock’s first step, and dams a channel into a path.
    - At the lowest ebb, a shell ridge can be walked from the seaward side.
    extras:
    - A flask of poppy tea has been hidden <nook>. It stills fever or pain for three turns.
    - A post <spot> is notched for every flood. The highest notch is fresh, and no such flood has come yet.
    - A loaf with a candle in it has drifted ashore <spot>. Such loaves are floated to find the drowned.
    - A twelve-foot leaping pole lies <spot>, with a wooden foot. It will clear any ditch.
    - A dried caul [worth 1] is folded in a tin <nook>. Any boatman would give passage for it.
    wandering:
    - Three bank-breakers [threat 1] wade past with bloody spades. They drown anyone who might inform.
    - A flattened, peat-brown man [threat 2] slides out of a ditch, holding the cord that strangled him.
    - <name>, a sedge-cutter [threat 0], lies shaking with ague in a drifting punt.
    - A long-armed thing [threat 3] keeps pace under the duckweed, waiting for someone to kneel and drink.
    - The bank softens underfoot, and a length of it slides into the drain [harm 1 dodge].
    - Two drainers’ guards [threat 2 armour 1], lost since yesterday, shoot at any movement in the reeds.
    - A swimming boar [threat 2] lands beside you, with a broken spear in its shoulder.
    - A yellow fog rolls in at chest height, and burns the throat [harm 1 endure].
    - Drowned monks [threat 1] wade past in file, carrying clay, and drag the living under with them.
    - Someone you buried calls your name from across the water [harm 1 resist].
    loot:
    - a bronze shield, too thin for war, made to be drowned [worth 3]
    - a silver censer in the shape of a boat [worth 3]
    - a king’s collar, lost with his baggage at a crossing [worth 4]
    - an eelskin armband that keeps off all fevers [worth 2]
    - a drowned man’s knuckle, which makes any horse stand still [worth 2]
    - a cake of black poppy gum [worth 2]
    - a charter granting the fen to its people for ever [worth 3]
    - a bog-oak cup that fills with water before a flood [worth 2]
    - a bundle of egret plumes, in a reed case [worth 1]
    - a horn lantern whose light only the living can see [worth 3]
    gates:
    - text: The only bridge has burned to its piles, and the drain runs deep between them [harm 2 endure].
      ways: Stride the piles with a pole, bind a raft of reeds, or swim a line across.
    - text: A dead ferryman [threat 3] waits in the only boat. He drowns one passenger on every crossing.
      ways: Seat a figure of reeds among you, take his pole, or cross clinging to the stern.
    - text: Pale hands [threat 2] rise from the mud along both sides of a narrow plank way.
      ways: Carry a light low over them, throw bread and salt aside, or cross on stilts.
    - text: The peat is on fire underground, and the crust ahead smokes and sags [harm 2 dodge].
      ways: Cut a ditch to flood it, sound each step with a pole, or follow a hare’s track.
    upheavals:
    - verb: draw the sea sluice
      control: A windlass <spot> raises the gate between the fen and the sea.
      text: Until the next step, salt water pours over every path, and knocks waders down [harm 1 endure]. A boat can go anywhere.
    - verb: burn the sedge
      control: A burner’s torch stands ready <spot>, at the edge of the dry sedge.
      text: Until the next step, flames sweep the banks [harm 2 dodge] and strip them of cover. Those who wade in the ditches are safe.
    - verb: wake the marsh lights
      control: A bone pipe hangs <spot>. Its note brings out the marsh lights.
      text: Until the next step, false lanterns line every path. Anyone who looks up, hunter or hunted, is led into deep water [harm 1 resist].
