frames:
  fortress:
    about: A frontier fort, or castle, still waiting for the enemy.
    scale: place
    setting: masonry
    biomes: [frost-kennels, bell-foundry]
    names:
    - Fort Farthest
    - The Last Post North
    - Bastion Number Ninety
    openings:
    - This fort guards the edge of the map. Beyond lies a plain, where the enemy is always expected tomorrow.
    - The frontier has moved five times, and this fort has stayed put. Its guns point every way, to be safe.
    - A posting to this border fort is the army’s worst punishment. Wind has worn the battlements as round as teeth.
    doors:
    - A striped barrier pole stands <spot>. Beyond it rises the gate of a frontier fort.
    - A sapper’s white tape starts <spot>, and zigzags away to the wall of a border fortress.
    words:
      worker: a garrison farrier
      horn: a dented reveille bugle
      food: a brick of pressed dates
      garb: a general’s wolfskin greatcoat
      tool: a short entrenching spade
      light: a shuttered signal lamp
      animal: a regimental jackdaw
    feature:
    - name: Customs Hall
      seen: A white line crosses the floor, under a barrier pole and a long counter.
      text: The counter holds blank passes and stamps. The pole drops hard [harm 1 dodge].
      shape: hall
      spot: beside the inspection counter
      nook: in the contraband locker
      ploy: Stamp a pass, and <foe> will spend a turn checking it. Your name is then on file.
      props: [desk, chest]
      outer: true
    - name: Parade Ground
      seen: Boots have worn the drill into the flagstones, around a tall flagpole.
      text: The halyard will hoist one person. A shout here is heard throughout the fort.
      shape: yard
      spot: beside the saluting base
      nook: in the flag locker
      ploy: Bark an order here, and <foe> will come to see who dares. The shouting costs you your voice.
      props: [banner]
      outer: true
    - name: Map Room
      seen: A sand table models the fort, under racks of rolled maps.
      text: The model shows every path but the hidden ones. Its pointer is ten feet long.
      shape: octagon
      spot: beside the sand table
      nook: in the rolled-map bin
      ploy: Study the model, and you can find a loophole overlooking <foe>. It works in both directions.
      props: [table, sand]
    - name: North Rampart
      seen: Every embrasure has a hollow worn by elbows. Beyond lies an empty plain.
      text: A hooded gun stands on wheels, unloaded. Its canvas would hide three.
      shape: yard
      spot: on the broad gun platform
      nook: under a gun’s canvas hood
      ploy: Ask for a second opinion on the horizon, and <foe> will come and gaze for two turns. Whoever points is lost in longing too.
      props: [cannon]
    - name: Pigeon Loft
      seen: Pigeons doze in boxes, under the names of forts that fell long ago.
      text: One cord opens every box, and fills the room with blinding wings.
      shape: turret
      spot: beside the corn bin
      nook: behind the nesting boxes
      ploy: Send a pigeon with false orders, and <foe> will be busy for a turn. It flies straight back to you, followed.
      props: [bird, nest]
      outer: true
    - name: Officers’ Mess
      seen: A long table is laid with tarnished plate, and decanters for absent friends.
      text: Overturned, the table stops bullets. The brandy burns like lamp oil.
      shape: nave
      spot: beside the long table
      nook: under the sideboard
      ploy: Propose the regiment’s toasts, and <foe> must stop and drink. You go glass for glass, and the brandy was made from boots.
      props: [table, bottles]
    - name: Dummy Store
      seen: Straw soldiers stand in racks, for making the walls look manned.
      text: They pass for real at twenty paces. Their uniforms come off.
      shape: ell
      spot: by the stuffing bench
      nook: under a pile of spare legs
      ploy: Prop a squad round a corner, and <foe> will parley for a turn. One of you must stand among them, as a target.
      props: [statue, hay, benches]
      outer: true
    - name: Garrison Garden
      seen: Small beds hold one plant each, labelled with a soldier’s name and village.
      text: The bean rows hide anyone crouching. One bed is all stinging nettles.
      shape: yard
      spot: on the path between the beds
      nook: under a cold frame
      ploy: Bring <foe> a flower, and homesickness will end all fighting for a turn. Picking it kills some soldier’s last piece of home.
      props: [flowers]
      outer: true
    danger:
    - name: Gate Passage
      seen: Holes pierce the vault beyond a guardroom bay. The paving below is scorched.
      text: The middle flagstone tips hot sand through the holes. The edges are safe.
      harm: 2 dodge
      shape: gallery
      spot: in the guardroom bay
      nook: in a niche beneath the holes
      ploy: Leap the middle flagstone, and <foe>, close behind, is scalded and half buried. The first of the sand lands on you.
      props: [arch, sand]
      outer: true
    - name: Mined Slope
      seen: Rabbits cross the cratered grass beside a paved road, in oddly straight lines.
      text: Stepping off the road or the rabbit runs sets off buried powder.
      harm: 3 dodge
      shape: yard
      spot: on the paved gun road
      nook: in a fresh crater
      ploy: Scare off the rabbits and lure <foe> out here, to be stranded among the mines. You must remember the safe way back unaided.
      props: [pit, rubble]
      outer: true
    - name: Countermine
      seen: Beyond a barricade, charred props hold up the roof. Peas tremble on a drum.
      text: Knocking a prop drops the roof on everyone past the barricade.
      harm: 3 dodge
      shape: tee
      spot: behind a stout timber barricade
      nook: behind the listening drum
      ploy: Rope a prop, and pull as <foe> passes. The rubble wins you a turn, and the rope is shorter than you would like.
      props: [logs, tools]
    - name: Grand Battery
      seen: Twelve loaded guns sweat yellow crystals. Deep grooves score the floor behind each.
      text: A knock fires one into the ditch, and it recoils along its grooves.
      harm: 2 dodge
      shape: hall
      spot: behind the shot furnace
      nook: under the third gun
      ploy: Fire one gun, and <foe> will leave everything and hurry here. You will hear nothing else until tomorrow.
      props: [cannon, barrels]
    - name: Dry Ditch
      seen: A bridge crosses a moat of rusty iron thorns. One handrail hangs by a nail.
      text: Anyone who leans or is pushed on that side falls among the thorns.
      harm: 2 dodge
      shape: chasm
      spot: on the paved bridgehead
      nook: under a fallen scaling ladder
      ploy: Call <foe> to a parley on the bridge, and offer the side with the view. Your own rail is not much better.
      props: [spikes, bridge, ladder]
      outer: true
    - name: Fever Ward
      seen: Yellow blankets lie on rows of cots. The orderly’s corner has very long tongs.
      text: Touching a blanket brings on camp fever within the minute.
      harm: 2 endure
      shape: nave
      spot: in the orderly’s limewashed corner
      nook: beneath the farthest cot
      ploy: Carry a blanket ahead of you on a stick, and <foe> will back away wherever you steer. The bearer is feverish by nightfall.
      props: [bed, curtain]
    - name: Execution Wall
      seen: Six muskets are clamped to a trestle, facing a post. A wire joins their triggers.
      text: The wire runs ankle high past the post. Tripping it fires all six.
      harm: 3 dodge
      shape: yard
      spot: behind the firing line
      nook: behind the splintered post
      ploy: Invite <foe> here to parley, and steer your guest onto the mark, to be wounded. One shot always goes wide, towards you.
      props: [rubble]
      outer: true
    - name: War Kennels
      seen: Chains lead into dark kennels. Gnawed boots lie inside a half circle of bare earth.
      text: Half-wild hounds [threat 2] savage anyone out of uniform within the half circle.
      harm: 2 dodge
      shape: ell
      spot: beyond the longest chain
      nook: inside the end kennel
      ploy: Slip one chain and name <foe>, who will be hunted from room to room. Afterwards the hound is loose, and you have no uniform.
      props: [chains, hut]
    opportunity:
    - name: Quartermaster’s Cage
      seen: Behind a barred hatch, one parcel sits on a scale. A notice says ONE FOR ONE.
      text: Unless its weight is replaced, a shutter chops down [harm 2 dodge]. It holds <treasure>.
      shape: chamber
      spot: in front of the hatch
      nook: behind a crate of left boots
      props: [cage, boots, crates]
    - name: Siege Well
      seen: A windlass stands over a deep well. Far down, a satchel hangs on a spike.
      text: The windlass rope is rotten, and drops climbers [harm 2 dodge]. The satchel holds <treasure>.
      shape: shaft
      spot: beside the windlass
      nook: in a spare well bucket
      props: [well, ropes]
      outer: true
    - name: Colours Chapel
      seen: Captured flags hang high above the pews. One has been knotted into a bundle.
      text: Disturbing it drops a rack of lances [harm 2 dodge]. It holds <treasure>.
      shape: apse
      spot: behind the back pew
      nook: under the drumhead altar
      props: [banner, altar, benches]
    - name: Shot Wall
      seen: Cannonballs stud the masonry. Two have screw caps, and one of those smells of sulphur.
      text: That one explodes if turned [harm 3 dodge]. The other holds <treasure>.
      shape: gallery
      spot: behind the buttress
      nook: behind a heap of fallen masonry
      props: [rubble]
      outer: true
    - name: Card Room
      seen: A dead major sits at cards, with a cocked pistol levelled over the stakes.
      text: Jogging the table fires it [harm 2 dodge]. The stakes include <treasure>.
      shape: round
      spot: by the cold stove
      nook: under the window seat
      props: [table, window]
    - name: Remount Stable
      seen: A scarred grey charger stands loose, ears back, still wearing one saddlebag.
      text: She kicks [threat 3] unless given oats, or saluted. The bag holds <treasure>.
      shape: gallery
      spot: in the end stall
      nook: in the oat bin
      props: [manger]
      outer: true
    - name: Hostage’s Room
      seen: A prisoner has carved his home town on the walls. One tiny door has real hinges.
      text: Unless knocked on first, it shoots a needle [harm 2 endure]. Behind it is <treasure>.
      shape: turret
      spot: on the threadbare carpet
      nook: behind the bed curtains
      props: [bed, rug]
    - name: Boundary Stone
      seen: A tall stone leans over a hollow, where two nations’ ribbons stick out.
      text: Unpropped, it falls on diggers [harm 3 dodge]. The ribbons are tied round <treasure>.
      shape: yard
      spot: on the homeward side
      nook: under a cairn of old markers
      props: [rocks]
      outer: true
    normal:
    - A wall walk, with a rope against the wind.
    - A gun ramp, ribbed for the hooves of mules.
    - Arrow slits stripe this passage with cold light.
    - A covered way, scratched with the days until leave.
    - Stairs with one odd step, to trip invaders.
    - A barrack corridor, whitewashed so often that it has narrowed.
    - Three right-angled turns, each watched by a loophole.
    - A plank bridge between bastions, made to be burned.
    blocked:
    - text: The portcullis is down. Raise it with the gun jack (<at>), or lift together and ruin somebody’s back.
      key: A gun jack is holding up one end of a bench.
    - text: Sandbags wall off the passage, set hard as stone. Use the petard (<at>), or quarry for two turns.
      key: A small petard, fuse attached, is being used to press flowers.
    - text: Caltrops carpet the way. Drag the lodestone through (<at>), or shuffle across and take one in the heel.
      key: Spoons and buttons cling to a lodestone on a string.
    - text: A sentry’s ghost bars the way until relieved. Show the duty roster (<at>), or stand his watch for two turns.
      key: A duty roster, never posted, is stuffed in a fire bucket.
    - text: The stair was demolished as a precaution. Raise the enemy’s ladder (<at>), or climb the chimney and arrive choking.
      key: A captured ladder, the folding kind, bears a boastful label.
    - text: Lamp-black smoke from a smouldering store fills the way. Wear the sapper’s hood (<at>), or crawl and cough all day.
      key: A leather hood with glass eyes stares from a post.
    hidden:
    - text: A sally port, faced with thin slices of real stone.
      clue: One patch of the fort’s stonework sounds wooden when knocked.
    - text: A deserters’ tunnel, starting under a kit box.
      clue: Regimental buttons, cut off in haste, surround a kit box.
    - text: A shot hoist under a crate, taking one person with knees drawn up.
      clue: A greasy rope disappears under an ammunition crate, twitching.
    - text: A spiral stair, whose door is a rack of pikes.
      clue: One rack of pikes is bolted together, and stands on castors.
    - text: A breach, papered over for an inspection and never repaired.
      clue: Some of the fort’s masonry is peeling at the corner.
    - text: The barrel of a giant bombard, built into the fort, open at both ends.
      clue: A round iron lid hoots softly in the draught.
    entrances:
    - Approach under a white flag, and a basket is lowered for one envoy at a time.
    - The water gate opens at dawn, for as long as it takes to fill six barrels.
    - When the clock first moves, a gun goes off and recoils through the outer wall.
    extras:
    - A spy’s plan of the fort is hidden <nook>, with his bill. He missed only the hidden paths.
    - A bullet is stowed <nook>, with your name on it. While you keep it safe, no other bullet can kill you.
    - A sutler’s barrow stands <spot>, full of the boots of every army. Fifty feet of rope ties them down.
    - Signal rockets are hidden <nook>. Red dazzles, green smokes, and the label has come off the black one [harm 2 dodge].
    - A bonesetter’s chest stands <spot>, holding splints, a saw, and a strap bitten nearly through.
    wandering:
    - A sentry [threat 2] challenges you hopefully, and attacks unless he hears Friend at once.
    - Three deserters [threat 1], lost since Tuesday, want your civilian clothes.
    - A riderless warhorse [threat 3] in unfamiliar harness charges anything that stands in a line.
    - <name>, the armourer, taps the wall beside you, says “Ah,” and runs [harm 2 dodge].
    - Two wolves [threat 2] trot through on their usual route, which is guaranteed by treaty.
    - A cannonball comes bounding down the steps, loosed by thirty years of frost [harm 2 dodge].
    - A dead sergeant [threat 3] inspects your boots, and awards a flogging.
    - The regimental goat [threat 1], a corporal, butts anyone who fails to salute.
    - A powder keg rolls past, leaking, followed at a short distance by a spark [harm 3 dodge].
    - The regimental bear [threat 4] has heard nothing about rations since spring.
    loot:
    - a marshal’s baton, found in a private’s knapsack [worth 3]
    - a spyglass that shows the horizon as it will be in an hour [worth 4]
    - a pair of duelling pistols, one much more worn [worth 3]
    - a box of medals, for a victory yet to be arranged [worth 2]
    - a silver bugle that only sleepers can hear [worth 3]
    - a sabre with a gold hilt, and a corkscrew in the pommel [worth 2]
    - a pay chest in the coin of a country that has moved [worth 2]
    - a safe conduct, signed by both sides [worth 3]
    - a cigar case, dented by a bullet from the inside [worth 1]
    - the mess’s silver goat, which pours mustard [worth 2]
    gates:
    - text: A drawbridge stands raised, across a ditch full of stakes [harm 2 dodge].
      ways: Shoot out the winch pin, lasso the chains and climb, or throw bedding onto the stakes.
    - text: A swivel gun on a spring covers the passage, and fires at movement [harm 3 dodge].
      ways: Roll something ahead to draw its shot, crawl beneath its aim, or soak its powder.
    - text: A dead sentry [threat 3] demands the password, which was changed after he died.
      ways: Relieve him in proper form, get him to say it first, or dress as a general.
    - text: A portcullis on a slipping ratchet rises and crashes down, over and over [harm 3 dodge].
      ways: Wedge it with something solid, climb up and jam the ratchet, or ride it to the gallery.
    upheavals:
    - verb: fire the smoke pots
      control: A fuse <spot> leads to smoke pots all over the fort.
      text: Until the next step, black smoke fills every path. Those who walk upright choke [harm 1 endure]; crawlers pass unseen.
    - verb: drop the portcullises
      control: An axe <spot> hangs by the rope that holds every portcullis.
      text: Until the next step, a grating bars every path. Two people can lift one; anyone alone must squirm under the spikes [harm 1 dodge].
    - verb: empty the shot lockers
      control: One chock <spot> holds back the fort’s whole stock of cannonballs.
      text: Until the next step, cannonballs thunder along every path [harm 2 dodge]. They drown all noise, and set off any trap ahead.
