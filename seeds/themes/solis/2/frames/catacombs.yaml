frames:
  catacombs:
    about: Tunnels of bones under a city; a crypt or tomb.
    scale: place
    setting: cave
    biomes: [bone-market, ash-baths]
    names:
    - The Lower Parish
    - Six Million Neighbours
    - The Quarry of Souls
    openings:
    - The city was quarried out of these tunnels, and its people have gone back to fill the hole.
    - When the graveyards burst, their dead were carted to these catacombs by night, and stacked without their names.
    - In these catacombs the living adopt a skull, polish it and ask it favours. The unchosen wait in millions.
    doors:
    - A stone coffin stands on end <spot>. Its lid is a door to the catacombs.
    - A line of candle stubs starts <spot>, and winds away down to the city’s catacombs.
    words:
      worker: a bone-stacker
      horn: a thighbone flute
      food: a bag of almond funeral biscuits
      garb: a confraternity’s hooded white robe
      tool: a gravedigger’s short pick
      light: a terracotta grave lamp
      animal: a tame cave cricket
    feature:
    - name: Adoption Gallery
      seen: A few polished skulls sit on cushions. Hundreds of dusty ones watch them.
      text: The racks hold candles by the gross, and hide anyone lying behind.
      shape: gallery
      spot: beside the votive candles
      nook: behind the cushioned skulls
      ploy: Ask yours to haunt <foe>, who will be too distracted to keep watch. It expects a visit every Monday of your life.
      props: [bones, shelves, lamp]
      outer: true
    - name: Feasting Room
      seen: Stone couches face a table. Lead pipes run from it into the floor.
      text: The pipes were for wine. A voice in one comes out under every couch.
      shape: chamber
      spot: among the stone couches
      nook: under the offering table
      ploy: Groan down a pipe, and <foe> will take you for an ancestor, and confess one secret. You must lie within reach, under the table.
      props: [table, benches, pipes]
      outer: true
    - name: Sunday Corridor
      seen: Mummies hang along the walls in their best clothes, sorted by profession.
      text: There are spare outfits and hooks. Anyone hanging still passes for dead.
      shape: gallery
      spot: below the row of lawyers
      nook: in a trunk of clean collars
      ploy: Dress up, take a hook and have <foe> led past, for a perfect ambush. Somebody has to lift you down.
      props: [clothes, bones, chest]
    - name: Quarryman’s Model
      seen: A stone table is carved with tiny tunnels, and one tiny stone table.
      text: It shows every path but the hidden ones. A rubbing makes a good map.
      shape: ell
      spot: beside the carved table
      nook: under the miner’s bench
      ploy: Study the model, and you can head <foe> off by a crawlway. It is too tight for armour.
      props: [table, benches]
      outer: true
    - name: Chandelier Chapel
      seen: A chandelier made of every human bone hangs before a small altar.
      text: Its chain is hooked behind the altar. Loosed, it drops [harm 2 dodge].
      shape: apse
      spot: before the altar
      nook: under the altar step
      ploy: Drop the chandelier, and its ribs cage <foe> for a turn. Whoever is the bait is caged too.
      props: [bones, altar, lamp]
    - name: Infants’ Niches
      seen: Small shelves hold dolls, marbles and clay whistles, above a worn bench.
      text: The whistles carry two rooms. The marbles would floor anyone running.
      shape: round
      spot: on the mothers’ bench
      nook: in an unused niche
      ploy: Spill the marbles before <foe>, and win a turn. You will hear crying until every one is put back.
      props: [shelves, benches]
    - name: Mourners’ Lodge
      seen: Bottles of tears fill a rack, priced by sincerity. Black veils hang alongside.
      text: The veils hide a wearer to the knee. The cheap tears are onion juice.
      shape: chamber
      spot: beside the hiring desk
      nook: behind the cheapest bottles
      ploy: Walk up veiled and in full lament, and <foe> will stand aside for the funeral. One of you must be the corpse.
      props: [bottles, desk]
      outer: true
    - name: Street of Signs
      seen: Tunnels meet under a drain grating, signposted like the streets overhead.
      text: The signs lift off. Small things can be passed up to the street.
      shape: cross
      spot: at the crossroads
      nook: behind the corner stone
      ploy: A baker overhead will boom one order down the drains, and <foe> will obey it as heaven’s. He wants his father’s skull found first.
      props: [sign]
      outer: true
    danger:
    - name: Bulging Wall
      seen: A wall of thighbones, twenty feet high, sags outwards beside a sound arch.
      text: Brush it, and a whole parish falls on you. The arch is safe.
      harm: 2 dodge
      shape: hall
      spot: under a sound arch nearby
      nook: in a gap under the bulge
      ploy: Lead <foe> past and pull out one bone, and the digging out takes two turns. Six hundred ghosts will blame you.
      props: [bones]
      outer: true
    - name: Lime Pit
      seen: A ramp overlooks smooth white powder, which smokes where the roof drips.
      text: The quicklime is waist deep, and burns damp skin. The rim crumbles.
      harm: 2 endure
      shape: round
      spot: on the carters’ ramp
      nook: on a platform over the lime
      ploy: Whiten yourself with it, and you can scare <foe> into flight as a plague ghost. It burns as soon as you sweat.
      props: [pit, sand]
    - name: False Turnings
      seen: Chalk arrows point into a dozen black openings. Pebbles roll into one, silently.
      text: Every arrow leads to a drop. A tethering ring marks the true way.
      harm: 2 dodge
      shape: cavern
      spot: by the tethering ring
      nook: beside the lost porter’s bones
      ploy: Redraw three arrows and lure <foe> in, to be lost for two turns. Whoever plays the bait is lost for one.
      props: [bones, rocks]
      outer: true
    - name: Vacant Shelf
      seen: One burial shelf is freshly cut. A slab hangs over it on a wedge.
      text: Reaching inside knocks out the wedge, and the slab slams down.
      harm: 2 dodge
      shape: ell
      spot: by the mason’s mortar tub
      nook: far inside the new shelf
      ploy: Hide something precious in the shelf, and <foe> will be shut in for a turn. So will the bait.
      props: [shelves, tub]
    - name: Thin Roof
      seen: Grit trickles beside a brick arch. Roots and coffin ends poke through the roof.
      text: Any thump brings down the cemetery on everyone outside the arch.
      harm: 3 dodge
      shape: cavern
      spot: under the brick arch
      nook: beneath the hanging coffin
      ploy: Tiptoe through, pursued, then throw something heavy to bury <foe> to the neck. A funeral comes down too, and wants an explanation.
      props: [coffin, rubble]
      outer: true
    - name: Draining Seats
      seen: Shrivelled monks fill a ring of stone chairs. Two are empty, and glisten.
      text: Their seats tip sitters backwards into a vat of embalmer’s lye.
      harm: 2 endure
      shape: octagon
      spot: on the central flagstones
      nook: under the end chair
      ploy: Invite <foe> to a seated parley, and name your terms for a rescue. You must seem to sit first.
      props: [throne, bones]
    - name: Clear Gallery
      seen: Stairs descend from a landing. Halfway down, dust floats on nothing at all.
      text: It is perfectly clear water, and cold enough to stop a heart.
      harm: 2 endure
      shape: stair
      spot: on the dry upper landing
      nook: on a tomb across the water
      ploy: Let <foe> chase you here, and swerve at the brink. The plunge takes out all fight, but somebody must dive to the rescue.
      props: [stairs, pool]
      outer: true
    - name: Beetle Room
      seen: Below a tarred platform, the brown floor rustles round a spotless ham bone.
      text: Beetles strip anyone who trips or kneels. They will not cross tar.
      harm: 2 endure
      shape: chamber
      spot: on the tarred platform
      nook: in the cleaning trough
      ploy: Carry a scoopful to <foe> and tip it, for a turn of frantic scratching. The scoop leaks, and they eat your boots.
      props: [bones, tub]
    opportunity:
    - name: Jewelled Martyr
      seen: A skeleton reclines in a glass case, one elbow on a casket.
      text: He fights [threat 3] unless given something else to lean on. It holds <treasure>.
      shape: apse
      spot: before the glass case
      nook: behind the velvet drape
      props: [coffin, bones, curtain]
    - name: Ferryman’s Toll
      seen: A stone ferryman holds out one palm. His other fist grips a raised oar.
      text: It swings at meddlers [harm 2 dodge]. A skull’s weight on the palm releases <treasure>.
      shape: tee
      spot: beside the dry landing
      nook: under the toll bench
      props: [statue, coins, benches]
      outer: true
    - name: Mushroom Beds
      seen: Puffballs crowd the raised beds. One clump grows in the shape of a box.
      text: Unless wetted, they burst [harm 2 endure]. Under the clump is <treasure>.
      shape: nave
      spot: between the raised beds
      nook: in a picker’s basket
      props: [mushrooms, basket]
      outer: true
    - name: Lovers’ Tomb
      seen: Two skeletons reach for each other through a cracked wall, sharing a parcel.
      text: Unpropped, the wall falls on anyone tugging [harm 2 dodge]. The parcel holds <treasure>.
      shape: chamber
      spot: beside the double tomb
      nook: behind the family tablet
      props: [coffin, bones]
    - name: Smugglers’ Vault
      seen: Six coffins are stencilled CHOLERA. Flies crawl over five of them.
      text: Those five mean it [harm 2 endure]. The sixth holds <treasure>.
      shape: hall
      spot: by the handcart
      nook: under the tarpaulin
      props: [coffin, cart]
      outer: true
    - name: Painted Banquet
      seen: Painted diners raise their cups. One cup is a real hole, with scratches round it.
      text: Scorpions live in there [harm 2 endure], and dislike smoke. Behind them is <treasure>.
      shape: round
      spot: before the painted wall
      nook: behind the wine jars
      props: [painting]
    - name: Dripstone Angel
      seen: Crystal has glazed a praying statue, beneath a ceiling of stone spikes.
      text: Hammering drops them [harm 2 dodge]. Vinegar, or a turn’s scraping, frees <treasure>.
      shape: cavern
      spot: on a patch of dry floor
      nook: behind a stone curtain
      props: [crystals, statue]
    - name: Sorting Floor
      seen: Bins of bones surround a bench. Something glints deep in the one marked Jaws.
      text: They bite [harm 1 dodge] until given something to chew. The glint is <treasure>.
      shape: hall
      spot: beside the sorting bench
      nook: in the bin marked Ribs
      props: [bones, table]
      outer: true
    normal:
    - A lane of skulls, polished at shoulder height by passers-by.
    - A soot line on the roof marks the way.
    - Eighty steps, with a coffin rest at every bend.
    - A quarry road, rutted by the night carts.
    - A stooping passage, where something crunches underfoot.
    - Burial shelves rise on both sides, like a ship’s bunks.
    - An arch of shoulder blades, lapped like feathers.
    - A gallery where marigold petals have been freshly scattered.
    blocked:
    - text: A round stone seals the way. Roll it with the iron bar (<at>), or shove it and crush a toe.
      key: A tomb robber’s iron bar has outlasted the tomb robber beside it.
    - text: A gate admits only the dead. Wear the burial tag (<at>), or play dead before it for two turns.
      key: A lead burial tag, never filled in, swings from a nail.
    - text: Loose bones fill the tunnel, deep as a pond. Lay the coffin lid across (<at>), or sink and lose something.
      key: An undertaker’s sample coffin lid displays six styles of handle.
    - text: A draught kills every flame, beside an open shaft. Follow the knotted cord (<at>), or crawl and risk the drop.
      key: A blind guide’s cord is coiled up, knotted with directions.
    - text: A skeleton dog guards the arch, waiting for its walk. Bring the lead (<at>), or be bitten to the bone.
      key: A dog’s lead hangs beside an epitaph reading WAIT THERE, BOY.
    - text: The stench from a recent vault turns you back. Carry the pomander (<at>), or retch until too weak to fight.
      key: An orange stuck with cloves hangs from a mourning ribbon.
    hidden:
    - text: A panel of skulls on a pivot, all of them plaster.
      clue: One skull in the wall has a maker’s stamp.
    - text: A burial shelf with no back, once used by hunted worshippers.
      clue: A little fish is scratched beside one shelf, swimming inwards.
    - text: A quarrymen’s shaft, with toeholds, above a false ceiling.
      clue: Fresh stone dust has settled in a neat square.
    - text: A stair inside the tomb of someone who never existed.
      clue: One epitaph has no dates, and reads ONLY A STEP AWAY.
    - text: A students’ crawl, dug for parties, behind a heap of ribs.
      clue: A trail of corks ends at a pile of bones.
    - text: A robbers’ hole, plugged with a rolled shroud.
      clue: All the candle flames lean towards one bundle of linen.
    entrances:
    - On the Day of Souls, and whenever anyone brings marigolds, the cemetery grating is unlocked.
    - A wine merchant’s cellar connects, for customers who order a bottle of the Very Old.
    - A street caves in overhead, once two steps of the clock have passed.
    extras:
    - A skull on a cushion has been left <spot>, with a note saying USELESS FOR LOTTERIES. It chatters near a trap.
    - A finger bone has been put <nook>, with a ring on [worth 1]. It points to the way out.
    - A lady’s hat lies <spot>, with a widower’s tally of the skulls that it did not fit. Its pin picks locks.
    - A corpse candle is hidden <nook>. It burns for one turn, and only its holder sees the light.
    - A dentist’s bag has been dropped <spot>, holding pliers, a small mirror and ninety stolen teeth.
    wandering:
    - <name>, a guide, counts your party, gets one too many, and runs off with the lamp.
    - Skulls come bowling down the slope by the dozen, trying for better niches [harm 1 dodge].
    - Five hooded brothers [threat 1] carry an empty coffin, and are paid only for full ones.
    - A ghoul [threat 3] with a napkin asks how long you expect to be.
    - A skeleton [threat 2], one shin short, looks hard at everybody’s legs.
    - A lost reveller [threat 1], decades into carnival, will fight anyone for a candle.
    - Two tooth thieves [threat 2] with pliers notice that yours are fresher.
    - A grave’s breath rolls along the passage, turning the flames green [harm 2 endure].
    - A thing built from left arms [threat 4] hauls itself along, collecting more.
    - A new coffin comes down a chute from the street, at speed [harm 2 dodge].
    loot:
    - a martyr’s finger in a crystal tube, which taps when someone lies [worth 3]
    - a set of gold teeth, with a ruby filling [worth 2]
    - two silver pennies, which put to sleep whoever wears them on the eyes [worth 3]
    - a jet mourning brooch, with the name left blank [worth 2]
    - an emperor’s gold death mask, caught mid-sneeze [worth 4]
    - a tear bottle, certified sincere [worth 1]
    - a grave lamp that has burned for nine hundred years [worth 3]
    - a rosary of tiny ivory skulls, all different [worth 2]
    - the deed to a dry tomb in a good neighbourhood [worth 2]
    - a plague doctor’s silver beak, proof against any stench [worth 3]
    gates:
    - text: Bony arms reach from shelves on both sides, clutching at passers-by [harm 2 dodge].
      ways: Give each hand something to hold, slide through on a coffin lid, or go greased.
    - text: A skeleton porter [threat 3] holds a gate, and admits only funerals.
      ways: Carry one of the party through with lamentations, forge a burial tag, or steal his skull.
    - text: A charnel shaft cuts the way, bridged by one long, swaying spine [harm 2 dodge].
      ways: Cross singly without packs, splint it with poles, or climb round by the burial shelves.
    - text: Corpse gas fills a dip in the tunnel. Any flame sets it off [harm 3 dodge].
      ways: Cross in the dark on one breath, fan it out with shrouds, or light it from afar.
    upheavals:
    - verb: wake the dead
      control: A brass trumpet <spot> is labelled NOT UNTIL THE LAST DAY.
      text: Until the next step, skeletons throng every path, asking if it is time. Runners are trampled [harm 1 dodge]; anyone shrouded passes unseen.
    - verb: open the storm drains
      control: A chain <spot> lets the city’s storm drains into the tunnels.
      text: Until the next step, paths run waist deep, and waders are battered by bones [harm 1 endure]. Coffins make fast boats.
    - verb: bring down the stacks
      control: One thighbone <spot>, painted red, holds up all the stacks.
      text: Until the next step, bones cascade along every path [harm 2 dodge]. Nothing can be heard over them, and nobody can be followed.
