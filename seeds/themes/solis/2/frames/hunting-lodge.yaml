frames:
  hunting-lodge:
    about: A noble’s manor house, full of trophies.
    scale: place
    setting: timber
    biomes: [frost-kennels, bone-market]
    names:
    - The House of Antlers
    - Margrave’s Rest
    - The Lodge at Last Covert
    openings:
    - Six generations of margraves came to this hunting lodge to kill things. The local birds sing under their breath.
    - This hunting lodge is built of black logs and roofed with antlers. Every head on its walls faces the door.
    - A king once rode from this lodge after a white hind. His place at table has never been cleared.
    - This lodge has forty guest beds and a larder for four hundred deer. The forest leans away from it.
    - Every creature killed from this hunting lodge was brought indoors afterwards. Few have settled.
    - The margraves built their lodge across a deer path, to save walking. The deer have kept the grudge.
    doors:
    - A blood trail starts <spot>, and leads to the porch of a hunting lodge.
    - An antler-handled door stands <spot>, with a hunting lodge and its firelight behind.
    words:
      worker: a gun loader
      horn: a boar-tusk hunting horn
      food: a cold venison pie
      garb: a grand huntsman’s green coat
      tool: a cross-barred boar spear
      light: a stag’s-foot candlestick
      animal: an elderly ferret
    feature:
    - name: Trophy Hall
      seen: Hundreds of mounted heads surround a great hearth. The moose is largest.
      text: The antlers make a ladder to the rafters, which span the hall.
      shape: hall
      spot: before the great hearth
      nook: behind the moose
      props: [beast, fire]
    - name: Mud Room
      seen: Boots stand in pairs under a long row of dripping capes.
      text: Anyone in boots behind a cape is invisible until poked.
      shape: chamber
      spot: beside the boot bench
      nook: under the dripping capes
      props: [boots, clothes, benches]
      outer: true
    - name: Kennel Yard
      seen: Twelve chains run from twelve kennels to a gnawed feeding trough.
      text: Each chain has a locking collar, which would fit a waist or ankle.
      shape: yard
      spot: beside the feeding trough
      nook: in the end kennel
      props: [tracks, chains, hut]
      outer: true
    - name: Stuffing Room
      seen: Glass eyes cover a workbench. A hollow bear stands waiting for its sawdust.
      text: One person fits inside the bear, and can see through its mouth.
      shape: ell
      spot: beside the workbench
      nook: in the sawdust bin
      props: [table, tools, beast]
    - name: Boasting Room
      seen: Leather chairs face a fire, beneath one very small stuffed trout.
      text: The brandy in the decanters burns fiercely, and the chairs stop arrows.
      shape: apse
      spot: among the leather chairs
      nook: in the log basket
      props: [fire, benches, logs]
    - name: Call Cabinet
      seen: Whistles fill an open cabinet, labelled DOE, DRAKE, CUB and LOST CHILD.
      text: Each sounds exactly like its label, and carries to the neighbouring rooms.
      shape: turret
      spot: before the open cabinet
      nook: in the decoy hamper
      props: [shelves, basket]
      outer: true
    - name: Hawk Mews
      seen: Hooded falcons shuffle along a beam, above a falconer’s bench.
      text: Unhooded and thrown, one flies at the nearest face [harm 1 dodge].
      shape: gallery
      spot: beside the falconer’s bench
      nook: under the perching beam
      props: [bird, benches]
      outer: true
    - name: Steam Hut
      seen: Stones glow beside a water butt, beyond a cool birch porch.
      text: A bucketful on the stones fills the place with blinding steam.
      shape: chamber
      spot: on the cooling porch
      nook: under the lowest bench
      props: [hut, rocks, fire]
      outer: true
    danger:
    - name: Trap Store
      seen: Mantraps hang from the rafters. Six hooks are bare, above drifted leaves.
      text: The missing traps lie under the leaves, and bite and hold ankles.
      harm: 2 dodge
      shape: chamber
      spot: on the swept flagstones
      nook: behind the hanging traps
      ploy: Prod out a path, then run it with <foe> behind, who is caught for a turn. Prodding ruins a weapon.
      props: [spikes, chains]
      outer: true
    - name: Gun Room
      seen: Threads glint between the racks, tied to guns at shin height.
      text: Tripping on one fires the whole rack. They are easily stepped over.
      harm: 2 dodge
      shape: gallery
      spot: in the swept corner
      nook: under the duck gun
      ploy: Restring them to fire together, and <foe> will hide for a turn, believing the house besieged. Whoever pulls the thread is deaf until tomorrow.
      props: [rack]
    - name: Bearskin Landing
      seen: A vast bearskin lies before a bay window. Dust stirs at its nose.
      text: It rears up and crushes whoever treads on it.
      harm: 2 endure
      shape: tee
      spot: in the wide window bay
      nook: in the window seat
      ploy: Invite <foe> across the rug, and your guest will be hugged for a turn. Afterwards it wants all your food.
      props: [rug, window]
    - name: Game Larder
      seen: Stags hang from a sagging rail, beside a scrubbed block.
      text: Bumping a carcass brings down its neighbours, hooks and all.
      harm: 2 dodge
      shape: gallery
      spot: by the scrubbed block
      nook: behind the hanging stag
      props: [beast, chains]
      outer: true
    - name: Boar Pen
      seen: Below a railed platform, a pony-sized boar whets its tusks on the posts.
      text: The boar [threat 3] gores whoever drops into its pen. The railing is rotten.
      harm: 3 dodge
      shape: yard
      spot: on the high feeding platform
      nook: in the swill bin
      ploy: Lure <foe> against the railing and shove, and the chase below lasts a turn. After that the boar [threat 3] is loose.
      props: [railing, tub]
      outer: true
    - name: Tapestry Room
      seen: Woven archers face a settle. One strip of floor bristles with real arrows.
      text: Crossbows behind the tapestry shoot whoever treads on that strip.
      harm: 2 dodge
      shape: octagon
      spot: behind the high-backed settle
      nook: behind the tapestry’s hem
      props: [curtain, benches]
    - name: Antler Stair
      seen: Brown-tipped antlers form the banisters of a steep, waxed stair.
      text: Anyone who runs or fights on the steps slips onto the points.
      harm: 1 dodge
      shape: stair
      spot: in the hall below the stair
      nook: on the half landing
      ploy: Crawl up in terror, and <foe> will follow and be hooked for a turn. Everyone who hears will think you a coward.
      props: [stairs, spikes]
    - name: Shooting Lawn
      seen: Wooden deer stand on rails before an earth butt, all full of holes.
      text: Stepping on the rails fires a battery of fixed guns along them.
      harm: 3 dodge
      shape: yard
      spot: behind the earth butt
      nook: in the marker’s box
      props: [beast, rails]
      outer: true
    opportunity:
    - name: Gralloch Shed
      seen: A giant wolf snores on the skinning bench, chin on a game bag.
      text: It wakes hungry [threat 3] if its head drops. The bag holds <treasure>.
      shape: chamber
      spot: beside the pump
      nook: under the skinning bench
      props: [table, tracks]
      outer: true
    - name: King’s Place
      seen: One covered dish waits on the high table. The cover is ticking faintly.
      text: An adder [harm 2 dodge] is nosing the lid, coiled round <treasure>.
      shape: hall
      spot: below the high table
      nook: in the plate warmer
      props: [table, throne]
    - name: Salt Lick
      seen: Beyond a brushwood hide, a white hind licks a rock, wearing a pouch.
      text: Her stag [threat 3] charges anyone who approaches armed. The pouch holds <treasure>.
      shape: yard
      spot: behind the brushwood hide
      nook: in the hay feeder
      props: [rocks, manger]
      outer: true
    - name: Wager Board
      seen: Above a billiard table, a boar spear pins a bag to the ceiling.
      text: Dislodged, the spear falls point first [harm 2 dodge], followed by <treasure>.
      shape: ell
      spot: beside the billiard table
      nook: under the card table
      props: [sign, table]
    - name: Poacher’s Lockup
      seen: A barred door stands ajar. In the cell, one flagstone sits proud.
      text: The door swings shut and locks unless wedged. Under the stone is <treasure>.
      shape: chamber
      spot: outside the barred door
      nook: under the plank bed
      props: [tracks, cage, bed]
      outer: true
    - name: Unicorn Case
      seen: A stuffed unicorn rears in a cracked glass case, something beneath its hoof.
      text: Opened roughly, the case collapses in blades [harm 2 dodge]. The hoof pins <treasure>.
      shape: round
      spot: beside the glass case
      nook: behind the painted backdrop
      props: [statue, painting]
    - name: Ice Pit
      seen: A frayed winch rope hangs over frozen swans and an iced-in box.
      text: The rope breaks under anyone in armour [harm 2 dodge]. The box holds <treasure>.
      shape: shaft
      spot: beside the winch
      nook: under the insulating straw
      props: [ice, pit, ropes]
      outer: true
    - name: Fur Bedroom
      seen: Furs are heaped on a four-poster, round a casket. One fur is breathing.
      text: A wolverine [threat 2], which would leave for meat, is lying on <treasure>.
      shape: chamber
      spot: beside the four-poster
      nook: in the hatbox cupboard
      props: [bed, clothes]
    normal:
    - A log passage, where glass eyes catch your lamp.
    - Stairs carpeted with wolves, nose to tail.
    - A veranda hung with pheasants, two by two.
    - Portraits, each with something dead in it.
    - A flagged way, with a gutter down the middle.
    - A boardwalk scratched by generations of dogs.
    - A corridor smelling of gun oil and wet tweed.
    - An arch of interlocked antlers, skulls still attached.
    - A passage of brass pegs, each with its whip.
    - Covered duckboards, where feathers drift ankle deep.
    - A corridor papered with game lists, ending in Various.
    - A low lobby, its door handles made of hooves.
    blocked:
    - text: An eagle owl, off its leash, attacks all comers. Call it to the gauntlet (<at>), or be scalped [harm 2 dodge].
      key: A falconer’s gauntlet has a scrap of rabbit tied to it.
    - text: Stag nets have been dropped across the way. Slit them with the skinning knife (<at>), or struggle for two turns.
      key: A skinning knife stands upright in a half-eaten apple.
    - text: Snow has fallen through the roof, neck deep. Wear the snowshoes (<at>), or flounder across [harm 1 endure].
      key: A pair of snowshoes has been left out, freshly restrung.
    - text: A stuffed elk has toppled and jammed the door. Rig the carcass hoist (<at>), or climb its antlers [harm 1 dodge].
      key: A carcass hoist lies coiled, with one hoof caught in it.
    - text: The members’ door demands a toast. Drink from the fox-head cup (<at>), or smash the lock, rousing every dog.
      key: A silver fox-head cup stands on its nose, full of plum brandy.
    - text: A pitfall spans the corridor, staked below. Bridge it with the stretcher (<at>), or jump [harm 2 dodge].
      key: A stretcher is kept ready, stencilled FOR GUESTS.
    hidden:
    - text: A door worked by twisting the antler on a roebuck’s skull.
      clue: A roebuck’s skull, nailed up, has one antler rubbed pale.
    - text: A covered dog run, for delivering hounds to bed.
      clue: Claws click along behind some planking.
    - text: The margrave’s way to his sweetheart, through a closet of furs.
      clue: A fur sleeve is caught between two solid-looking logs.
    - text: A smoke flue, lined with forgotten hams.
      clue: One knothole smells powerfully of bacon.
    - text: A passage behind a canvas screen, painted to look like logs.
      clue: A stretch of logs ripples when a door shuts.
    - text: A fox’s earth, dug right under the hunters’ noses.
      clue: Chicken feathers poke out from under a loose board.
    - text: A loader’s crawl, behind a rack of wooden guns.
      clue: One fowling piece has woodworm in its barrel.
    - text: A hatch through the mouth of a mounted sturgeon.
      clue: A draught whistles between an enormous fish’s lips.
    entrances:
    - The game hatch is opened to anyone who arrives carrying something dead, or playing it.
    - Blow three notes at the stable arch, and a ghostly groom unbars it.
    - At the clock’s second step, a terrified stag crashes through a shuttered window.
    extras:
    - A beater’s quilted coat hangs <spot>, rattling with the shot of three successive margraves.
    - A single silver bullet [worth 1] is boxed <nook>, engraved FOR MY BROTHER.
    - A stalking horse of painted canvas leans <spot>. Two people can creep along behind it.
    - A bottle of aniseed is tucked <nook>. Any hound will leave a trail to follow it.
    - A live hare crouches in a hamper <spot>, labelled TUESDAY.
    wandering:
    - A headless stag [threat 2] tries each plaque for size, and kicks whatever it bumps into.
    - A spring gun, tied to a doorpost and forgotten, swivels towards you [harm 2 dodge].
    - A wounded boar [threat 3] blunders along, trailing a spear and blaming everyone.
    - A retriever brings you a decoy duck, then a boot, then a hand.
    - Two wolves [threat 2] have come in after the hams, and fan out.
    - <name>, a poacher [threat 1] dressed as a shrub, levels a crossbow at you.
    - Three boarhounds [threat 2] quarter the floor, having been given one of your socks.
    - A stuffed lynx [threat 2] leaks sawdust along the rafters, looking for fresher filling.
    - A mantrap drags its chain after the warmest ankle, clapping [harm 2 dodge].
    - A dead huntsman [threat 3] points at the slowest of you, and starts counting.
    loot:
    - a silver dog whistle, dented by a margrave’s teeth [worth 2]
    - the margrave’s stirrup cup, cut from a single garnet [worth 4]
    - a hare’s-foot brooch, whose wearer leaves no tracks before noon [worth 3]
    - a boar-bristle compass that points to the nearest open wound [worth 2]
    - an ermine muff, which bites pickpockets [worth 2]
    - a pair of ivory powder flasks, carved with hares hunting men [worth 3]
    - a golden falcon’s hood, stitched with seed pearls [worth 3]
    - a tiger’s glass eye, with an emerald for its pupil [worth 3]
    - a royal warrant to take one of anything from any forest [worth 2]
    - a tin of the king’s own moustache wax [worth 1]
    gates:
    - text: Two stuffed stags [threat 3], antlers locked, shove each other up and down the passage.
      ways: Crawl between their legs, saw them apart and dive aside, or call like a hind.
    - text: A log deadfall hangs over a corridor floored entirely with trigger boards [harm 3 dodge].
      ways: Prop the log, traverse the coat pegs, or spring it and spend a turn chopping.
    - text: Twenty hounds [threat 3] sleep in a heap from wall to wall, twitching.
      ways: Tiptoe through smelling of dog, throw meat past them, or cry a fox somewhere else.
    - text: Hornets [threat 2] have nested in a bear’s head, and papered the doorway shut.
      ways: Smoke them drowsy, cut through wrapped in blankets, or bag the head and keep it for later.
    upheavals:
    - verb: call out the dead hounds
      control: A black horn chained <spot> calls out the lodge’s dead hounds.
      text: Until the next step, ghost hounds [threat 3] course every path and chase whoever runs. Walkers are only sniffed.
    - verb: stop the chimneys
      control: A damper chain <spot> shuts every flue in the lodge.
      text: Until the next step, smoke fills the paths, hiding faces and scents. Anyone upright chokes [harm 1 endure]; crawlers pass at half speed.
    - verb: wake the trophies
      control: Opening the game book <spot> wakes every beast listed in it.
      text: Until the next step, hides and heads stampede along the paths, trampling the armed [harm 2 dodge]. Anyone wearing antlers is carried along.
