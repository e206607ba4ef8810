frames:
  sewer:
    about: A sewer under a city, with drains, culverts, cisterns, brick tunnels and a buried river.
    scale: place
    setting: masonry
    biomes: [sunken-nave, lazar-house, charnel-stair]
    names:
    - The Black Ditch
    - The Buried River
    - Cutler’s Drain
    openings:
    - This sewer was a river once. The city roofed it over, street by street, and forgot its name.
    - Convicts dug these drains after the great plague. Those who died at the work were left in the walls.
    - No plan of these sewers exists. The last man who knew them all went down in a wet spring.
    - The city has burned three times, and built on its ashes. Its oldest streets are now its sewers.
    - The city’s law stops at the gratings. No coroner has ever sat on a body found in these sewers.
    - Palace and prison drain into the same sewer. In winter it is warmer than the streets above.
    doors:
    - A rusted grating has been dragged aside <spot>. Iron rungs go down into a sewer.
    - A brick culvert opens <spot>, and breathes out the warm air of a sewer.
    feature:
    - name: Street Grating
      seen: Barred daylight falls on a heap of straw and rags. Feet pass overhead, and never slow.
      text: The bars are leaded in. A note or a small thing can be passed up, and a beggar there will carry it.
      shape: chamber
      spot: at the edge of the light
      nook: in the heap of sweepings
      props: [railing, hay]
      outer: true
    - name: Four Ways
      seen: Four drains meet under a dome. One runs red from the shambles, and one blue from the dyers.
      text: Whoever wades here is stained to the thigh, and leaves coloured prints for the next two paths.
      shape: cross
      spot: on the central pier
      nook: behind a keystone
      props: [stream, columns]
    - name: Buried Street
      seen: House fronts line the channel, with their shutters closed. A baker’s sign still hangs over one door.
      text: Earth fills every house but the baker’s. It hides six people, who can watch through the shutters.
      shape: gallery
      spot: by the baker’s step
      nook: behind a shutter
      props: [stream, sign, window]
      outer: true
    - name: Drainmen’s Ledge
      seen: Waders’ boots hang along a dry ledge. Brass tags hang beside them, and three hooks have none.
      text: The boots are sound. A slate warns that a draught on the face means water coming, and to climb.
      shape: chamber
      spot: on the dry ledge
      nook: under the pallet
      props: [boots, benches, lamp]
      outer: true
    - name: Old Bridge
      seen: A humped bridge stands whole under the vault. Its shrine has a saint with no face left.
      text: The bridge is the only dry crossing, and one person can hold it. Two can lie unseen beneath the arch.
      shape: chasm
      spot: at the bridge’s near end
      nook: behind the saint
      props: [bridge, stream, statue]
    - name: Sorting Bank
      seen: Bones, rags and nails lie in separate heaps on a bank of cinders. One heap is children’s shoes.
      text: Scavengers sort here. A turn’s search finds any common tool or garment, foul but fit for use.
      shape: ell
      spot: between the heaps
      nook: under a sieve
      props: [bones, clothes, basket]
      outer: true
    - name: Pillared Cistern
      seen: Rows of columns stand in still water. A flat boat is tied at the steps.
      text: The boat takes four. Echoes make any sound here seem to come from the opposite side.
      shape: lake
      spot: on the landing steps
      nook: in a hollow capital
      props: [columns, pool, boat]
    - name: Outfall
      seen: The channel ends at bars, with grey river light beyond. Driftwood and rags are packed against them.
      text: One bar lifts out. Whatever is dropped in the water anywhere in the sewer arrives here a turn later.
      shape: apse
      spot: on the raking platform
      nook: among the driftwood
      props: [railing, stream, logs]
      outer: true
    danger:
    - name: Dead Air
      seen: The floor dips in the middle. Rats lie there, unmarked, and flames shrink as they near it.
      text: Anyone who goes down into the dip faints within three breaths. A ledge runs round above the bad air.
      harm: 2 endure
      shape: hall
      spot: up on the ledge
      nook: in a gap between bricks
      props: [bones, pit]
    - name: Weir
      seen: The channel slides over a smooth lip, into a roar. A handrail stops short, its end bent downstream.
      text: The lip is slimed, and sweeps waders over into the churn. Someone roped can cross on hands and knees.
      harm: 2 dodge
      shape: tee
      spot: on the upstream walk
      nook: behind the rail post
      props: [stream, railing]
    - name: Tanners’ Drain
      seen: White crust rims a row of pipes overhead. The bricks below them are eaten hollow.
      text: The pipes knock once, then pour hot lime on whoever is beneath. There is time to cross after each gush.
      harm: 2 dodge
      shape: gallery
      spot: well clear of the pipes
      nook: in a disused pipe
      props: [pipes, stream]
      outer: true
    - name: Crusted Pit
      seen: A grey floor stretches from wall to wall, dead level. A hand holds a lantern there, half sunk.
      text: It is a crust over ten feet of mire, and breaks under anyone heavier than a child. The kerb is stone.
      harm: 2 endure
      shape: round
      spot: on the paved margin
      nook: behind a loose kerbstone
      props: [pit, clothes]
    - name: Bellied Vault
      seen: The roof sags, and drops mortar each time a cart passes above. One timber holds it up.
      text: Knocking the timber brings down the crown of the vault, and a wagonload of street. The sides will stand.
      harm: 3 dodge
      shape: nave
      spot: close against the side wall
      nook: under fallen bricks
      props: [logs, rubble]
    - name: Rat Warren
      seen: The walls are riddled with holes, each polished by use. A dog’s skeleton lies here, in its collar.
      text: The rats come out all together for fresh blood or uncovered food. They will not approach a torch.
      harm: 2 endure
      shape: ell
      spot: on the sound paving
      nook: behind the dog’s bones
      props: [bones, nest]
      outer: true
    - name: Storm Shaft
      seen: A shaft rises out of sight. The floor beneath is scoured clean, and a gutter ticks far above.
      text: The ticking stops just before a roof tank empties down the shaft, flattening anyone on the clean stones.
      harm: 1 dodge
      shape: turret
      spot: back under the arch
      nook: behind an iron rung
      props: [ladder, pipes]
      outer: true
    - name: Glaziers’ Tip
      seen: A bank of broken glass slopes into the channel. Rags flutter on it, stiff and brown.
      text: The bank slides under a climber, and every cut festers. The channel is slower, but safe.
      harm: 1 endure
      shape: cavern
      spot: on a mudbank opposite
      nook: behind a cracked crucible
      props: [bottles, rubble, stream]
      outer: true
    opportunity:
    - name: Silt Trap
      seen: Coins have rusted into a lump at the bottom of a basin. A sluice blade hangs over it.
      text: Tugging the lump shakes the blade loose [harm 2 dodge], unless it is wedged. The rust has grown round <treasure>.
      shape: octagon
      spot: by the basin’s rim
      nook: behind the sluice frame
      props: [pool, coins, chains]
    - name: Weighted Sack
      seen: A long sack lies in the shallows, under a trapdoor. It is chained, and something in it breathes.
      text: The murdered man [threat 2] strangles whoever opens it, unless asked who killed him. He was sunk with <treasure>.
      shape: chamber
      spot: on the dry side
      nook: behind a mooring ring
      props: [sacks, chains, pool]
    - name: Thieves’ Chapel
      seen: Candle ends surround a niche, where a hanged man is painted. A box sits beneath him, unlocked.
      text: Its lid springs a poisoned needle [harm 2 endure], unless a coin goes in the slot first. Thieves have tithed <treasure>.
      shape: apse
      spot: before the niche
      nook: among the candle ends
      props: [altar, painting, chest]
      outer: true
    - name: Churchyard Wall
      seen: The brickwork has burst, and coffin ends stick out of the clay. One has silver handles.
      text: Drawing it out brings the rest down [harm 2 dodge]. Break in its foot instead, and reach among the bones for <treasure>.
      shape: gallery
      spot: by the unbroken wall
      nook: under a fallen lid
      props: [coffin, rubble]
    - name: Robbers’ Tunnel
      seen: A fresh crawl leads off, propped with coffin boards. A dead man’s arm shows, under fallen clay.
      text: The crawl caves in on anyone who enters [harm 2 endure]. Drawn out with a rope, the thief still clutches <treasure>.
      shape: ell
      spot: beside the spoil heap
      nook: in a spoil bucket
      props: [boots, tools, rubble]
    - name: Eel Pool
      seen: Thick white eels turn in a pool below the butchers’ chute. Something gleams under them.
      text: The eels [threat 2] strip whatever enters, but crowd to the chute when it is banged. Their bed is mud, and <treasure>.
      shape: lake
      spot: on the greasy margin
      nook: behind the chute
      props: [pool, fish, bones]
    - name: Scavenger’s Nest
      seen: An arm hangs from a hammock, high under the vault. The rungs below are rusted thin.
      text: The rungs snap under a climber [harm 1 dodge]. Cut down, the hammock spills a dead woman and her life’s find, <treasure>.
      shape: turret
      spot: below the hammock
      nook: behind a hanging shawl
      props: [nets, ladder, pots]
      outer: true
    - name: Drowned Bathhouse
      seen: Painted swimmers circle a sunken floor. Bubbles rise round a bronze casket in the middle.
      text: Wading stirs up gas, which any flame fires [harm 2 dodge]. Go in the dark, and bring back <treasure>.
      shape: round
      spot: on the top tier
      nook: in a bather’s niche
      props: [pool, chest, painting]
    normal:
    - An egg-shaped tunnel, with a ledge one boot wide.
    - Knee-deep water, warm from a brewery above.
    - A crawl through a pipe, towards a grey spot.
    - Pale roots hang through the vault, and drag across faces.
    - Steps descend beside a chute of brown water.
    - Tide marks of grease run higher than your head.
    - Planks on brackets, above a fast black channel.
    - Church singing comes faintly down, all along this drain.
    blocked:
    - text: A sluice is down. Wind it up with the iron handle (<at>), or dive beneath [harm 2 endure].
      key: A square-socketed handle hangs on a chain of rags.
    - text: Silt and bones choke the tunnel. Cut through with the peat spade (<at>), or burrow [harm 1 endure].
      key: A peat spade stands upright, black to the grip.
    - text: The parish has locked its boundary grille. Use the warden’s key (<at>), or file for two turns.
      key: A key stamped with a mitre lies in a drowned coat.
    - text: The current here takes legs away [harm 2 dodge]. Throw the grapnel (<at>) across, and haul.
      key: A grapnel has been made from three meat hooks.
    - text: Rats [threat 2] carpet this drain. Light the sulphur candle (<at>), or wade through them.
      key: A rat-catcher’s sulphur candle is wrapped in a bladder.
    - text: The rungs are gone from this shaft. Hang the chain ladder (<at>), or climb the slime [harm 1 dodge].
      key: A chain ladder is heaped in a bucket of oil.
    hidden:
    - text: An older drain, behind bricks laid without mortar.
      clue: Water runs into the foot of a wall, and does not pool.
    - text: A short dive under an arch, with air beyond.
      clue: A cord is tied to a staple, and leads under water.
    - text: A smugglers’ door, plastered with dried filth.
      clue: One stretch of wall is dry, and scored by a bolt.
    - text: A row of forgotten cellars, knocked through.
      clue: Coal dust spills from a crack at shoulder height.
    - text: An empty water main, wide enough for shoulders.
      clue: One great pipe rings hollow, and its cap has been greased.
    - text: A crawl above the vault, left by the bricklayers.
      clue: Muddy handprints go up the wall, and none come down.
    entrances:
    - A cellar behind the debtors’ prison has a slab that lifts, and a rope.
    - A street caves in at the clock’s second step, and leaves a ramp of cobbles.
    - Mudlarks know a tide flap on the foreshore, which two people can raise.
    extras:
    - A rope is stapled <spot>, with a loop for the wrist. It holds one person against any flood.
    - A bundle of letters has lodged <nook>, torn once across. They beg a father to own his child.
    - A caged linnet has been left <spot>, still alive. It falls silent a minute before bad air can harm anyone.
    - Street names are chalked <spot>, with arrows. They show what lies above each location.
    - A jar of camphor grease is hidden <nook>. Rubbed into a face cloth, it wards off one sickness.
    wandering:
    - Two resurrection men [threat 2] are towing a girl’s body through the water, and want no witnesses.
    - <name>, a runaway apprentice [threat 0], has been without a light for two days.
    - Wild hogs [threat 2], bred down here on offal, come up the channel abreast.
    - A drowned drainman [threat 2] wades by with his hook, and drags under whatever it catches.
    - A cold draught rises, and a wall of storm water follows it [harm 2 dodge].
    - A knot of rats [threat 3], joined at the tails, drags itself along, stripping whatever it covers.
    - A hired killer [threat 3] is sinking a body, and has seen your faces.
    - Hot ash comes down a baker’s chute, and fills the tunnel [harm 1 endure].
    - Three mudlarks [threat 1], none older than twelve, follow the party to strip whoever falls.
    - Leeches as long as fingers drop from the vault, and are not felt at first [harm 1 endure].
    loot:
    - a mayor’s chain, torn from his body on the night of a riot [worth 3]
    - a string of eleven wedding rings, all different [worth 2]
    - a coiner’s dies, better cut than the king’s [worth 3]
    - a christening spoon that blackens near poison [worth 2]
    - a stiletto with a great family’s crest, and blood in the hilt [worth 2]
    - a gold mask of the river’s god, from before the city [worth 4]
    - a drowned beggar’s clipped pennies [worth 1]
    - a bone whistle that rats will follow, for one turn a day [worth 3]
    - a master key to the cellars of one whole street [worth 3]
    - a drowned child’s bell that rings before a flood [worth 2]
    gates:
    - text: The tunnel dips, and is full to the roof for thirty feet [harm 2 endure].
      ways: Swim it on a line, dam the inflow, or find the air trapped under the vault.
    - text: A waterwheel fills the channel, turning a mill somewhere above [harm 2 dodge].
      ways: Jam it with a beam, ride a paddle over, or choke its race with rubbish.
    - text: Drowned beggars [threat 2] sit along both ledges, with their hands out.
      ways: Put something in every hand, come in rags yourself, or swim between them under water.
    - text: A distiller’s waste burns blue on the water, from wall to wall [harm 2 dodge].
      ways: Stop his pipe, dive beneath the flames, or push them ahead with a floating plank.
    upheavals:
    - verb: empty the storm tanks
      control: A chain <spot> opens the sluices of all the storm tanks.
      text: Until the next step, water runs chest high along every path [harm 1 dodge]. It carries anything loose towards the entrance, and leaves no tracks.
    - verb: shut the air vents
      control: A lever <spot> drops the lids on all the sewer’s vents.
      text: Until the next step, every flame dies, and anyone who runs or fights must gasp for air [harm 1 endure].
    - verb: drive out the rats
      control: A rat-catcher’s smoke bellows stands <spot>, piped into the walls.
      text: Until the next step, rats fill every path, and climb whoever stands in their way [harm 1 endure]. Their noise covers any other.
