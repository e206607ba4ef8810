frames:
  wreck:
    about: A shipwreck, the broken hull of a great ship on the rocks, with decks, cabins and flooded holds.
    scale: place
    setting: timber
    biomes: [sunken-nave, lazar-house]
    names:
    - The Patience
    - Wreck of the Merrow
    - The Good Intent
    openings:
    - This ship struck on a clear night, with every sail set. At low water you can walk out to her.
    - A great ship lies on the reef, with her back broken. No boat put out from shore to help.
    - The sea threw this ship above the tide line, and comes back for a little more of her each night.
    - This wreck stands upright on the sands. Gulls circle her all day, and will not settle.
    - The shore folk strip every wreck within a tide. They will not speak of this one.
    - This ship was a year overdue when she drove ashore. Her anchors had all been cut away.
    doors:
    - A ship’s cable is made fast <spot>, and leads out to a wreck.
    - A line of washed-up planks begins <spot>, and ends under the side of a wreck.
    feature:
    - name: Main Deck
      seen: The deck slopes, under a tangle of fallen rigging. The boats are gone, and their ropes were cut.
      text: There is rope here for any purpose. A cargo net hangs from a spar, and can be dropped on someone below.
      shape: deck
      spot: by the stump of the mast
      nook: inside a coil of cable
      props: [ropes, nets, logs]
      outer: true
    - name: Quarterdeck
      seen: The wheel is lashed, and turns a little against its lashing. The ship’s bell has lost its clapper.
      text: From here every way aboard can be seen. Freeing the wheel makes the whole hull lurch, once.
      shape: deck
      spot: beside the wheel
      nook: behind the binnacle
      props: [wheel, bell, railing]
      outer: true
    - name: Forecastle
      seen: Hammocks hang in rows, all at the same slant. Each has a name stitched on it.
      text: A person in a hammock cannot be told from bedding. The sea chests hold knives, dry clothes and letters.
      shape: apse
      spot: among the hammocks
      nook: in a sea chest
      props: [nets, chest]
      outer: true
    - name: Galley
      seen: An iron stove stands on a bed of bricks. The cook lies against it, burnt to the bone.
      text: This is the one place aboard where a fire is safe. A cask of lamp oil would make any slope unclimbable.
      shape: chamber
      spot: behind the stove
      nook: in the bread locker
      props: [furnace, pots, tub]
    - name: Chart Room
      seen: A chart is pinned to the table. The pencilled course runs straight at the rocks, without a waver.
      text: A builder’s plan on the wall shows every deck and Normal path. The tide table is right to the minute.
      shape: chamber
      spot: at the chart table
      nook: behind the rolled charts
      props: [table, book, telescope]
    - name: Sail Locker
      seen: Canvas is heaped to the beams. Three long bundles have been sewn up, and a fourth begun.
      text: The bundles hold the voyage’s dead. Someone sewn loosely into the fourth would be passed over by any searcher.
      shape: ell
      spot: by the heaped canvas
      nook: in the sailmaker’s bag
      props: [curtain, sacks, ropes]
    - name: Carpenter’s Walk
      seen: A narrow way runs along the inside of the hull. Wooden plugs stud the planks, each one weeping.
      text: Tools hang ready. Knocking out a plug sends a jet across the walk, hard enough to fell a man [harm 1 dodge].
      shape: gallery
      spot: between two ribs
      nook: in the tool rack
      props: [tools, logs]
    - name: Beakhead
      seen: A carved woman leans out from the bows. Someone has tied a rag over her eyes.
      text: Unbound, her eyes turn towards the greatest danger aboard. There is room for two to hide beneath her.
      shape: apse
      spot: behind the figurehead
      nook: under her carved hair
      props: [statue, ropes, railing]
      outer: true
    danger:
    - name: Gun Deck
      seen: One gun has broken from its place, and hangs up the slope by a single strand.
      text: Touching it or its rope sends two tons across the deck. Behind the other guns there is shelter.
      harm: 3 dodge
      shape: hall
      spot: behind a lashed gun
      nook: in a shot rack
      props: [cannon, ropes]
      outer: true
    - name: Broken Back
      seen: The ship has split across. The gap opens and closes with the swell, grinding its splinters.
      text: It shuts on anyone who crosses without watching first. After every third wave it stays still for a breath or two.
      harm: 3 dodge
      shape: chasm
      spot: well back from the gap
      nook: behind a sprung plank
      props: [pit, logs, bridge]
      outer: true
    - name: Flooded Hold
      seen: Casks jostle in black water, from side to side. A crushed sailor rolls among them.
      text: They crush a swimmer whenever the hull shifts. A beam overhead can be crossed hand over hand.
      harm: 2 dodge
      shape: lake
      spot: on the ladder’s platform
      nook: on top of a beam
      props: [pool, barrels]
    - name: Powder Room
      seen: A wet curtain hangs across the door. Black grains crunch on the floor beyond.
      text: The upper kegs are dry. A naked flame or a nailed boot sets off what has spilled.
      harm: 3 dodge
      shape: closet
      spot: outside the wet curtain
      nook: in the lantern niche
      props: [barrels, curtain]
    - name: Cable Tier
      seen: The anchor cable runs through here, tight as a bar. Its strands are parting, one at a time.
      text: A cut or a person’s weight snaps it, and the end sweeps the room at waist height, above a crawler.
      harm: 2 dodge
      shape: gallery
      spot: behind the great bitts
      nook: inside a slack coil
      props: [ropes, chains]
    - name: Bilge Well
      seen: A ladder goes down beside the pumps. The brass there has turned black, and the air stinks.
      text: The gas drops anyone who descends below the fifth rung. A plank bridges the well above it.
      harm: 2 endure
      shape: shaft
      spot: at the pump handles
      nook: behind the sounding rod
      props: [pipes, ladder, pit]
    - name: Breached Hull
      seen: A hole gapes in the hull, with rock through it. Everything near it has been swept away.
      text: A sea bursts in each minute, and drags out whoever is not holding on. A hollow boom gives warning.
      harm: 2 dodge
      shape: cavern
      spot: on the high side
      nook: wedged behind a rib
      props: [rocks, pool]
      outer: true
    - name: Hanging Mast
      seen: A topmast hangs point down over the deck, turning in its shrouds. Ropes trail from it everywhere.
      text: Pulling or tripping on any of them lets it fall. They can be stepped over, at a walk.
      harm: 2 dodge
      shape: deck
      spot: under the bulwark
      nook: behind a fire bucket
      props: [logs, ropes]
      outer: true
    opportunity:
    - name: Great Cabin
      seen: The stern windows are gone. A desk has slid halfway out, and rocks there, with its drawer locked.
      text: It goes over with anyone who leans on it [harm 2 dodge], unless roped first. The drawer was locked on <treasure>.
      shape: apse
      spot: by the swinging cot
      nook: behind the panelling
      props: [desk, window, bed]
    - name: Purser’s Store
      seen: A drowned man sits against the shelves, chained to a box. Its weight held him under.
      text: He [threat 2] fights for the box, but lies still once the chain is struck off. It is packed round <treasure>.
      shape: chamber
      spot: by the flour scales
      nook: behind the candle boxes
      props: [shelves, scales, chest]
    - name: Brig
      seen: A barred cell lies under four feet of water. A dead hand still grips the bars.
      text: The prisoner [threat 2] pulls people under, until his door is opened. He tried to buy the key with <treasure>.
      shape: closet
      spot: on the dry steps
      nook: above the door frame
      props: [cage, pool, chains]
    - name: Ballast
      seen: Wet shingle slopes up one side of the hull. A tarred corner sticks out near the bottom.
      text: Digging from below brings the slope down [harm 2 endure]. Shored with planks, it yields a smuggler’s packet, and <treasure>.
      shape: nave
      spot: by the keel timber
      nook: under a loose plank
      props: [rocks, sand, crates]
    - name: Lady’s Cabin
      seen: Gowns float from an open trunk, with their arms out. Something long moves underneath them.
      text: A conger [threat 2] has the trunk, and leaves it for any bait. The tray is still laid with <treasure>.
      shape: chamber
      spot: on the cabin’s dry side
      nook: behind the looking glass
      props: [clothes, chest, pool]
    - name: Fighting Top
      seen: A dead lookout is lashed to a platform, thirty feet up. A bag hangs round his neck.
      text: The windward shrouds hold, but the slack ones part [harm 2 dodge]. He went aloft to save <treasure>.
      shape: deck
      spot: at the foot of the mast
      nook: under the pin rail
      props: [ropes, ladder, bones]
      outer: true
    - name: Beast Pens
      seen: Crates are stacked in dirty straw. In a barred one, a leopard lies across a leather case.
      text: It [threat 3] is mad with thirst, and will move for fresh water. The case holds a prince’s gift, <treasure>.
      shape: ell
      spot: behind the broken crates
      nook: in a fodder sack
      props: [cage, crates, hay]
      outer: true
    - name: Spirit Room
      seen: Raw spirit lies ankle deep, and the fumes sting. One keg does not float like the rest.
      text: Any flame lights the whole floor [harm 2 dodge]. Found by touch, the heavy keg gives up <treasure>.
      shape: chamber
      spot: at the foot of the ladder
      nook: behind a copper measure
      props: [barrels, pool]
    normal:
    - A companion ladder, with fingernails caught in the treads.
    - Cabin doors swing open and shut along the passage.
    - A gangway outside the rail, wet with spray.
    - A crawl over cargo, with the beams against your back.
    - Knee-deep water, with shoes floating in it.
    - A lifeline has been rigged along the slope.
    - The planks work underfoot, and spit at the seams.
    - Green daylight comes down through a row of gratings.
    blocked:
    - text: This door has swollen in its frame. Split it with the adze (<at>), or kick for a noisy turn.
      key: A carpenter’s adze is stuck fast in a beam.
    - text: A fallen spar pins the hatch. Lift it with the tackle (<at>), or heave together [harm 1 endure].
      key: A block and tackle lies neatly coiled.
    - text: The passage is under water. Go down with the lead line (<at>), or grope through [harm 2 endure].
      key: A sounding line is marked with rags, and weighted.
    - text: A drowned marine [threat 2 armour 1] keeps his post. Show the officer’s gorget (<at>), or fight.
      key: A brass gorget has been torn off, and thrown down.
    - text: Seas break over this stretch [harm 2 dodge]. Hook on with the topman’s belt (<at>).
      key: A canvas belt has a fathom of line, and a hook.
    - text: Wet rigging chokes the way. Cut it with the cutlass (<at>), or worm through for two turns.
      key: A cutlass has been used on rope until it is notched.
    hidden:
    - text: A smuggler’s space, between two skins of the hull.
      clue: One bulkhead smells strongly of tobacco.
    - text: A scuttle under the matting, used by the ship’s boys.
      clue: A square of matting lifts with every swell.
    - text: Out by one port, along the chains, and in by another.
      clue: A port lid is tied open, with a knotted rope outside.
    - text: A row of empty water casks, with their ends knocked out.
      clue: A stowaway’s crusts lie beside a cask.
    - text: A canvas air shaft, just wide enough.
      clue: A hanging sail breathes in and out.
    - text: A panel that knocks out, for clearing the decks in battle.
      clue: One partition is held by pegs, where the rest have nails.
    entrances:
    - The anchor cable slopes down to the sand, and can be climbed.
    - A plank springs from her side at the clock’s second step, and leaves a gap.
    - At dead low water, the rudder port stands clear for a quarter of an hour.
    extras:
    - A corked bottle lies <nook>, with a letter in it. The address is two days’ walk from here.
    - A cork jacket hangs <spot>. It will keep one person afloat, even in armour.
    - Two signal rockets are wrapped in oilskin <nook>. Either would light a deck, or burn whoever it hit [harm 2 dodge].
    - A child’s height is marked <spot>, week by week, for the length of the voyage.
    - A keg of sweet water is lashed <spot>. It is the last aboard.
    wandering:
    - A drowned topman [threat 2] comes hand over hand along the beams, and drops on the living to drag them down.
    - <name>, a shore child [threat 0], came for firewood and has been cut off.
    - Crabs [threat 1] pour from the bodies of the crew, and make for warmer flesh.
    - The hull drops a foot on the rocks, and everything loose comes down the slope [harm 1 dodge].
    - A salvor [threat 3 armour 1] with a boathook has been killing the survivors, so that none can claim her.
    - A bull seal [threat 3] has come in with the sea, and is trapped, torn and savage.
    - Black-backed gulls [threat 1] go for the eyes of anyone who is bleeding.
    - A green sea falls through the deck above, and fills the passage [harm 2 endure].
    - The ship’s rats [threat 1] flee the rising water, and bite through whatever is in the way.
    - Pale fire runs along the ironwork, and leaps to whoever holds a blade [harm 1 resist].
    loot:
    - a pilot’s brass astrolabe, in a lined box [worth 3]
    - a compass that points to the nearest drowned person [worth 2]
    - a cord with three knots, and a wind tied in each [worth 3]
    - a casket of ambergris, sealed for a queen [worth 4]
    - a string of sailors’ gold earrings, each the price of a burial [worth 2]
    - a whale’s tooth, engraved with this wreck before it happened [worth 2]
    - a chart of a coast from which one ship has returned [worth 3]
    - the owner’s letter, ordering her to be cast away [worth 3]
    - a drowned boy’s wages, sewn in canvas [worth 1]
    - a shell in which the last words spoken aboard can be heard [worth 2]
    gates:
    - text: The deck has gone, and surf boils among the ribs below [harm 2 dodge].
      ways: Swing across on a halyard, lay a hatch cover over, or climb round outside the hull.
    - text: Drowned sailors [threat 2] haul on a rope across the way, and bind the living into the line.
      ways: Haul with them for a verse, call the end of their watch, or cut the rope.
    - text: Cargo has shifted against this door, and more is poised above it [harm 2 dodge].
      ways: Unload it from the top, cut through the bulkhead, or wait for the hull to roll.
    - text: Stinging sea nettles fill a flooded passage, from deck to beams [harm 2 endure].
      ways: Wade through wrapped in canvas, net them out, or breach the side and let them drain.
    upheavals:
    - verb: cut the last anchor
      control: A hawser <spot> is all that holds the wreck steady.
      text: Until the next step, she rolls from side to side. Anyone on a path without a handhold is thrown [harm 1 dodge], and nobody can aim.
    - verb: let in the sea
      control: An iron key <spot> opens the valves in the ship’s bottom.
      text: Until the next step, the sea stands chest high on every path [harm 1 endure]. Heavy things can be floated, and lights are hard to keep.
    - verb: fire the tar barrels
      control: Tar barrels stand <spot>, made ready as a distress signal.
      text: Until the next step, tar smoke rolls through the whole hull [harm 1 endure]. The glare is seen ashore, and people gather there to watch.
