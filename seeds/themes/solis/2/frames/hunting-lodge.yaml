frames:
  hunting-lodge:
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
    - A king once rode from this lodge after a white hind. Dinner has been kept hot for him ever since.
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
      seen: Hundreds of mounted heads surround a great hearth. The moose clears its throat.
      text: The heads report who has passed, one question for each promise of burial. They bellow at anyone wearing fur.
      shape: hall
      spot: before the great hearth
      nook: behind the moose
      ploy: Promise them burial, and they will bellow out every move that <foe> makes. There are three hundred, and they haunt oath-breakers.
      props: [beast, fire]
    - name: Mud Room
      seen: Boots stand in pairs under dripping capes, soled with hooves, pads and claws.
      text: Wearers leave a hare’s, stag’s or bear’s tracks, and have its stride. They also have its worries, until the boots are cut off.
      shape: chamber
      spot: beside the boot bench
      nook: under the dripping capes
      ploy: Lay a bear’s trail across any path, and <foe> will hesitate there for a turn. The wearer keeps dozing off until spring.
      props: [boots, clothes, benches]
      outer: true
    - name: Kennel Yard
      seen: A grey bloodhound lies by the trough. Eleven other chains stand taut, holding nothing visible.
      text: She will follow one scent, slowly, to its owner. Unchain her without feeding the others, and the ghost pack attacks [threat 3].
      shape: yard
      spot: beside the feeding trough
      nook: in the end kennel
      ploy: She can lead you round behind <foe>, unseen. It will be her last hunt, and she knows it.
      props: [tracks, chains, hut]
      outer: true
    - name: Stuffing Room
      seen: Wire and sawdust cover a workbench. A tray of glass eyes swivels towards the door.
      text: Anything stuffed here, in a turn, obeys one order while nobody watches. Its errand done, it comes for its maker’s skin [threat 2].
      shape: ell
      spot: beside the workbench
      nook: in the sawdust bin
      ploy: Stuff your spare clothes, and the dummy will lead <foe> a dance for a turn. Afterwards it follows you, a little closer each night.
      props: [table, tools, sacks]
    - name: Boasting Room
      seen: Leather chairs face a fire. Above it, a small stuffed trout is getting longer.
      text: One boast each, told here, holds true for a single attempt. The next similar feat fails in front of witnesses.
      shape: apse
      spot: among the leather chairs
      nook: in the log basket
      ploy: Tell six times how you once routed <foe>, who will remember it and flinch. Every braggart for miles will now want to fight you.
      props: [fire, benches, logs]
    - name: Call Cabinet
      seen: Whistles fill an open cabinet, labelled DOE, DRAKE and CUB. The bottom row says PEOPLE.
      text: Each mimics one chosen voice, once, audibly two rooms away. Every second whistle blown also brings a wolf [threat 2].
      shape: turret
      spot: before the open cabinet
      nook: in the decoy hamper
      ploy: One whistle is a voice that <foe> will spend a turn seeking. Trying them out, you hear someone you have lost, and weep.
      props: [shelves, basket]
      outer: true
    - name: Hawk Mews
      seen: Hooded falcons shuffle along a beam. One spare hood is the size of your head.
      text: Its wearer sees through a flown falcon for a turn, two rooms away at most, and shares its wounds [harm 1 resist].
      shape: gallery
      spot: beside the falconer’s bench
      nook: under the perching beam
      ploy: Send one after <foe>, and spy for a turn. You come back unable to speak until you have eaten raw meat.
      props: [bird, benches]
      outer: true
    - name: Steam Hut
      seen: Stones glow beyond a cool porch. The steam smells of birch, and then of nothing.
      text: A turn’s sweating makes animals ignore you until you bleed. A whole bucket on the stones scalds everyone inside [harm 2 endure].
      shape: chamber
      spot: on the cooling porch
      nook: under the lowest bench
      ploy: Come out scentless, and <foe> will overlook you until you speak. It lasts only while you go without clothes or gear.
      props: [hut, rocks, fire]
      outer: true
    danger:
    - name: Trap Store
      seen: Mantraps hang from the rafters, but six hooks are bare. Leaves cover half the flagstones.
      text: Six traps under the leaves bite ankles and hold them. Prodding finds five. Two people can reset one anywhere.
      harm: 2 dodge
      shape: chamber
      spot: on the swept flagstones
      nook: under the thickest leaves
      ploy: Prod out a path, then run it with <foe> behind, who is caught for a turn. Prodding ruins a weapon.
      props: [spikes, chains]
      outer: true
    - name: Gun Room
      seen: Racked guns all point at shin height. Threads glint across the floor, sparing one corner.
      text: A tripped thread fires its gun, and the recoil sets off the rest. Flour shows the threads; one gun can be rigged elsewhere.
      harm: 2 dodge
      shape: gallery
      spot: in the swept corner
      nook: under the duck gun
      ploy: Restring them to fire together, and <foe> will hide for a turn, believing the house besieged. Whoever pulls the thread is deaf until tomorrow.
      props: [rack, cannon]
    - name: Bearskin Landing
      seen: A vast bearskin lies before a bay window. Dust stirs in front of its nose.
      text: It hugs whoever treads on it, until offered something sweet. Rolled from the tail, it can be carried and laid again.
      harm: 2 endure
      shape: tee
      spot: in the wide window bay
      nook: under the bear’s chin
      ploy: Invite <foe> across the rug, and your guest will be hugged for a turn. Afterwards it wants all your food.
      props: [rug, window]
    - name: Game Larder
      seen: Hooks travel along a rail, past a scrubbed block. They crowd round one dripping stag.
      text: They spear and hoist anyone bleeding, however slightly. Bind every wound, or fling fresh meat to draw them off.
      harm: 2 dodge
      shape: nave
      spot: by the scrubbed block
      nook: behind the hanging stag
      ploy: Scratch <foe>, and a hook comes through the house to pester for a turn. Others come for any of you who is wounded.
      props: [beast, chains]
      outer: true
    - name: Boar Pen
      seen: Below a feeding platform, a pony-sized boar leans on a splintered gate hung with red rags.
      text: The boar [threat 3] bursts out at anything red or running. It cannot turn mid-charge, and will demolish whatever you stand before.
      harm: 3 dodge
      shape: yard
      spot: on the high feeding platform
      nook: under the trough
      ploy: Pin something scarlet on <foe> and open the gate, and the chase lasts a turn. After that the boar [threat 3] is yours.
      props: [railing, tub]
      outer: true
    - name: Tapestry Room
      seen: Woven archers turn their heads. The high-backed settle opposite bristles with woollen arrows.
      text: They shoot whatever moves fastest, and the arrows are real until they land. Creep, toss a decoy, or unpick their bowstrings.
      harm: 2 dodge
      shape: octagon
      spot: behind the high-backed settle
      nook: behind the tapestry’s hem
      ploy: Stroll here with <foe>, then clap, and a volley pins whoever jumps for a turn. Any of you who flinches is shot too.
      props: [curtain, benches]
    - name: Antler Stair
      seen: Brown-tipped antlers form the banisters. Several hats are impaled on them, all good ones.
      text: They gore and hold anyone who climbs with head high or weapon drawn. Servants, crawlers and people carrying trays pass freely.
      harm: 1 dodge
      shape: stair
      spot: in the hall below the stair
      nook: on the half landing
      ploy: Crawl up in terror, and <foe> will follow and be hooked for a turn. Everyone who hears will think you a coward.
      props: [stairs, spikes]
    - name: Shooting Lawn
      seen: Wooden deer glide past an earth butt, full of holes. Shutters twitch overhead.
      text: Guns fire from the windows at anything upright among the deer, then reload for ten heartbeats. Dogs, and anyone barking, are spared.
      harm: 3 dodge
      shape: yard
      spot: behind the earth butt
      nook: inside a wooden stag
      ploy: Lead <foe> among the deer, and gunfire will pin you both down for two turns, while your friends go where they like.
      props: [beast, rails, window]
      outer: true
    opportunity:
    - name: Gralloch Shed
      seen: A giant wolf lies on the skinning bench by a pump, its stomach all corners.
      text: It is only sleeping off a meal [threat 3]. An arm down its throat, or an emetic, produces spectacles, a bonnet and <treasure>.
      shape: chamber
      spot: beside the pump
      nook: under the skinning bench
      props: [table, tracks]
      outer: true
    - name: King’s Place
      seen: One dinner steams on the high table. A napkin hovers beside the empty throne.
      text: Ghostly footmen [threat 2] turn on any sitter who says please or thanks. Stay regal for three courses, and they serve <treasure>.
      shape: hall
      spot: below the high table
      nook: in the plate warmer
      props: [table, throne]
    - name: Salt Lick
      seen: Beyond a brushwood hide, a white hind licks a rock. Something swings from her collar.
      text: She bolts from weapons or leather, and her stag [threat 3] charges. Someone approaching with neither can untie <treasure>.
      shape: yard
      spot: behind the brushwood hide
      nook: in the hay feeder
      props: [rocks, manger]
      outer: true
    - name: Wager Board
      seen: Darts pin old bets above a billiard table. A candle burns on a helmet.
      text: Shoot out the flame while a friend wears the helmet; misses swerve into the wearer [harm 2 dodge]. The stake is <treasure>.
      shape: ell
      spot: beside the billiard table
      nook: under the card table
      props: [sign, table]
    - name: Poacher’s Lockup
      seen: Behind a barred door, paw prints are scratched in rows. Hare, otter, badger, over and over.
      text: Their initials spell HOB. Entering drops the bar for two turns, unless wedged. Under the cell’s hob lies <treasure>.
      shape: chamber
      spot: outside the barred door
      nook: under the plank bed
      props: [tracks, cage, bed]
      outer: true
    - name: Unicorn Case
      seen: A stuffed foal weeps in a glass case. A horn-sized hole pierces the opposite wall.
      text: Touching the glass brings its mother [threat 4] within a turn. Lay it on anything green and growing first, and both leave <treasure>.
      shape: round
      spot: beside the glass case
      nook: behind the painted backdrop
      props: [statue, painting]
    - name: Ice Pit
      seen: A frayed winch rope hangs over stacked, frozen swans. One has something in its beak.
      text: The rope bears one unarmoured person [harm 2 dodge]. Flame thaws the swans [threat 2]; patient chipping, head first, frees <treasure>.
      shape: shaft
      spot: beside the winch
      nook: under the insulating straw
      props: [ice, pit, ropes]
      outer: true
    - name: Fur Bedroom
      seen: Fox furs snarl from the wardrobe by a four-poster, stitched together round a lump.
      text: They bite as one [threat 2]. Unpick them while somebody holds the heads, or sound a horn, and they abandon <treasure>.
      shape: chamber
      spot: beside the four-poster
      nook: in the hatbox cupboard
      props: [bed, clothes]
    normal:
    - A log passage, where glass eyes catch your lamp.
    - Stairs carpeted with wolves, nose to tail.
    - A veranda hung with pheasants, two by two.
    - A gallery of portraits, each with something dead in it.
    - A flagged way, with a gutter down the middle.
    - A boardwalk scratched by generations of dogs.
    - A back corridor, smelling of gun oil and wet tweed.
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
    - A beater sits <spot>, shot by three successive margraves. He knows every hiding place, and rattles when he walks.
    - A single bullet is boxed <nook>, engraved with a name. It cannot miss that person, who is somebody you like.
    - A fox in a footman’s wig stands <spot>, undetected for six years. He will do a great deal to stay that way.
    - A fawn’s skin has been folded <nook>. Nobody can bring themselves to strike its wearer, or to take them seriously.
    - A page boy hides <spot> with a hare that he was told to kill. Smuggle it out, and he lends his keys.
    wandering:
    - A headless stag [threat 2] tries each plaque for size, and kicks whatever it bumps into.
    - A guest, left over from some shooting party, fires at your hat [harm 2 dodge].
    - Two maids carry a bath of something red, and need a door held.
    - A retriever brings you a decoy duck, then a boot, then a hand.
    - The cook [threat 2] stalks a pheasant that left the table, swinging her cleaver at every rustle.
    - A poacher, disguised as a shrub, freezes and hopes for the best.
    - Three boarhounds [threat 2] quarter the floor, having been given one of your socks.
    - A stuffed lynx [threat 2] leaks sawdust along the rafters, looking for fresher filling.
    - A mantrap drags its chain after the warmest ankle, clapping [harm 2 dodge].
    - A dead huntsman [threat 3] chalks a cross on the slowest of you, then starts counting to a hundred.
    loot:
    - a silver dog whistle that makes any hound sit, once [worth 2]
    - the margrave’s stirrup cup, cut from a single garnet [worth 4]
    - a hare’s-foot brooch, whose wearer leaves no tracks before noon [worth 3]
    - a boar-bristle compass that points to the nearest open wound [worth 2]
    - an ermine muff, which bites pickpockets [worth 2]
    - a pair of ivory powder flasks, carved with hares hunting men [worth 3]
    - a golden falcon’s hood, stitched with seed pearls [worth 3]
    - a glass eye that replays the last minute it saw [worth 3]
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
    - verb: sound the wild hunt
      control: A black horn chained <spot> calls out the lodge’s dead hounds.
      text: Until the next step, ghost hounds [threat 3] course every path and chase whoever runs. Walkers are only sniffed.
    - verb: stop the chimneys
      control: A damper chain <spot> shuts every flue in the lodge.
      text: Until the next step, smoke fills the paths, hiding faces and scents. Anyone upright chokes [harm 1 endure]; crawlers pass at half speed.
    - verb: wake the trophies
      control: Opening the game book <spot> wakes every beast listed in it.
      text: Until the next step, hides and heads stampede along the paths, trampling the armed [harm 2 dodge]. Anyone wearing antlers is carried along.
