frames:
  fortress:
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
      text: A white line crosses the floor. On its far side you are abroad, and speak only the language there.
      spot: beside the inspection counter
      nook: in the contraband locker
      ploy: Provoke <foe> into chasing you over the line, and neither of you can return without papers. A friend might forge yours in two turns.
      props: [desk, chest]
      outer: true
    - name: Parade Ground
      text: Boots have worn the drill into the stones. Stand in the first footprint, and your legs know the rest.
      spot: beside the saluting base
      nook: in the flag locker
      ploy: Lure <foe> onto the footprints and bark an order, and the stones enforce a turn of drill. The shouting costs you your voice.
      props: [banner]
      outer: true
    - name: Map Room
      text: A sand table models the fort. Whatever is done to it happens, more gently, to the real one.
      spot: beside the sand table
      nook: in the rolled-map bin
      ploy: Thump the right part of the model, and falling stones will stun <foe>. Every neighbouring room is shaken too, along with anyone in it.
      props: [table, sand]
    - name: North Rampart
      text: Every embrasure has a hollow worn by elbows. Stare at the plain, and you see whatever you long for.
      spot: on the broad gun platform
      nook: under a gun’s canvas hood
      ploy: Ask for a second opinion on the horizon, and <foe> will come and gaze for two turns. Whoever points is lost in longing too.
      props: [cannon]
    - name: Pigeon Loft
      text: Birds sit ready under the names of forts that fell long ago. They still bring back replies.
      spot: beside the corn bin
      nook: behind the nesting boxes
      ploy: Send for help, and a dead patrol will arrest <foe> for two turns. One night their fort will call, and you must go.
      props: [bird, nest]
      outer: true
    - name: Officers’ Mess
      text: The silver is laid for absent friends. Toast anyone in the fort, and they must stop and drink too.
      spot: beside the long table
      nook: under the sideboard
      ploy: Keep toasting <foe>, who can do nothing else meanwhile. You go glass for glass, and the brandy was made from boots.
      props: [table, bottles]
    - name: Dummy Store
      text: Straw soldiers are racked here, for making the walls look manned. Long service has given some of them initiative.
      spot: by the stuffing bench
      nook: under a pile of spare legs
      ploy: Give the order, and they will march off and surround <foe> for a turn. They expect pay, and afterwards a funeral with honours.
      props: [statue, hay, benches]
      outer: true
    - name: Garrison Garden
      text: Each soldier brought one plant from home. Smell any, and you are homesick for a stranger’s village.
      spot: on the path between the beds
      nook: under a cold frame
      ploy: Bring <foe> a flower, and homesickness will end all fighting for a turn. Picking it kills some soldier’s last piece of home.
      props: [flowers]
      outer: true
    danger:
    - name: Gate Passage
      text: Holes pierce the vault, with scald marks beneath. Walk under without announcing yourself, and hot sand pours down.
      spot: in the guardroom bay
      nook: in a niche beneath the holes
      ploy: Run through in silence, and <foe>, close behind, is scalded and half buried. The first of the sand lands on you.
      props: [arch, sand]
      outer: true
    - name: Mined Slope
      text: Rabbits cross this cratered grass in oddly straight lines. Step off their runs, and you set off buried powder.
      spot: on the paved gun road
      nook: in a fresh crater
      ploy: Scare off the rabbits and lure <foe> out here, to be stranded among the mines. You must remember the safe way back unaided.
      props: [pit, rubble]
      outer: true
    - name: Countermine
      text: Peas jump on a drum whenever dead sappers dig nearby. Speak then, and they burst through, swinging picks.
      spot: behind a stout timber barricade
      nook: behind the listening drum
      ploy: Tap out a message, and the sappers will dig a pit under <foe>. Their fee is one of you, as prisoner until dawn.
      props: [logs, tools]
    - name: Grand Battery
      text: Twelve guns have stood loaded for decades, sweating crystals. A knock fires one, and its recoil breaks legs.
      spot: behind the shot furnace
      nook: under the third gun
      ploy: Fire one gun, and <foe> will leave everything and hurry here. You will hear nothing else until tomorrow.
      props: [cannon, barrels]
    - name: Dry Ditch
      text: Thorns of rusted iron fill the moat, hung with rags. They creep up and spear anyone who stands still.
      spot: on the paved bridgehead
      nook: under a fallen scaling ladder
      ploy: Call <foe> down for a minute’s talk, and the iron will twine round your listener. However you shuffle, it gets your calves.
      props: [spikes, bridge, ladder]
      outer: true
    - name: Fever Ward
      text: The blankets are folded, and the beds are warm. Touch one, and you catch what killed its patient.
      spot: in the orderly’s limewashed corner
      nook: beneath the farthest cot
      ploy: Carry a blanket ahead of you on a stick, and <foe> will back away wherever you steer. The bearer is feverish by nightfall.
      props: [bed, curtain]
    - name: Execution Wall
      text: The plaster is pocked at chest height, except in one human shape. Stand there, and unseen muskets fire.
      spot: behind the firing line
      nook: behind the splintered post
      ploy: Invite <foe> here to parley, and steer your guest onto the mark, to be wounded. One shot always goes wide, towards you.
      props: [rubble]
      outer: true
    - name: War Kennels
      text: Empty spiked collars strain on their chains, at hip height. Whatever wears them savages anyone out of uniform.
      spot: beyond the longest chain
      nook: inside the end kennel
      ploy: Slip one chain and name <foe>, who will be hunted from room to room. Afterwards the hound is loose, and you have no uniform.
      props: [chains, hut]
    opportunity:
    - name: Quartermaster’s Cage
      text: Everything is issued strictly one for one. Hand in something broken of the same general shape, and draw <treasure>.
      spot: in front of the hatch
      nook: behind a crate of left boots
      props: [cage, boots, crates]
    - name: Siege Well
      text: A besieged commander threw his valuables down here. Ninety feet of rope and a strong stomach will recover <treasure>.
      spot: beside the windlass
      nook: in a spare well bucket
      props: [well, ropes]
      outer: true
    - name: Colours Chapel
      text: Captured flags hang in shreds. Lower one and apologise to it, and from the folds slides <treasure>.
      spot: behind the back pew
      nook: under the drumhead altar
      props: [banner, altar, benches]
    - name: Shot Wall
      text: Enemy cannonballs stud the masonry. One is stamped WITH COMPLIMENTS, and unscrews, after a nasty climb, to yield <treasure>.
      spot: behind the buttress
      nook: behind a heap of fallen masonry
      props: [rubble]
      outer: true
    - name: Card Room
      text: One hand has lain face down since the alarm sounded. Stake a month’s pay on it, and win <treasure>.
      spot: by the cold stove
      nook: under the window seat
      props: [table, window]
    - name: Remount Stable
      text: A saddle on a trestle bucks like its late owner’s mare. Stay on, and its pouch drops <treasure>.
      spot: in the end stall
      nook: in the oat bin
      props: [manger]
      outer: true
    - name: Hostage’s Room
      text: A foreign prince grew old here, carving his homeland on the walls. Press his front door to find <treasure>.
      spot: on the threadbare carpet
      nook: behind the bed curtains
      props: [bed, rug]
    - name: Boundary Stone
      text: Both nations buried a pledge beneath this stone. Tilting it moves the border a yard, and uncovers <treasure>.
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
    - An enemy spy sits <spot>, unpaid for decades. He has perfect plans of the fort, and longs for someone to admire them.
    - A bullet is stowed <nook>, with your name on it. While you keep it safe, no other bullet can kill you.
    - A sutler has parked her barrow <spot>. She sells boots of every army, and can tell you how each pair came free.
    - Signal rockets are hidden <nook>. Red brings help, green brings supper, and the label has come off the black one.
    - A bonesetter sits <spot>, studying the skeleton of her predecessor. She mends any wound, if she may first guess what made it.
    wandering:
    - A sentry challenges you hopefully, and sags on hearing Friend.
    - Soldiers on punishment duty are painting the coal white.
    - A riderless horse comes in from the north, wearing unfamiliar harness.
    - The armourer taps each wall, listening for the one that will go first.
    - A wolf trots through on its usual route, ignored by treaty.
    - Faint drumming passes overhead, along a rampart that was pulled down.
