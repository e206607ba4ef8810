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
      text: Hundreds of heads line the walls. Each will describe its last morning, and whatever has passed beneath it since.
      spot: before the great hearth
      nook: behind the moose
      ploy: Promise them burial, and they will bellow out every move that <foe> makes. There are three hundred, and they haunt oath-breakers.
      props: [beast, fire]
    - name: Mud Room
      text: Boots stand in pairs, soled with hooves and paws. Wearers leave that animal’s tracks, and acquire its worries.
      spot: beside the boot bench
      nook: under the dripping capes
      ploy: Lay a bear’s trail across any path, and <foe> will not dare cross it. The wearer keeps dozing off until spring.
      props: [boots, clothes, benches]
      outer: true
    - name: Kennel Yard
      text: One old bloodhound lies among the empty chains. Given a scent, she finds anything, at a slow walk.
      spot: beside the feeding trough
      nook: in the end kennel
      ploy: She can lead you round behind <foe>, unseen. It will be her last hunt, and she knows it.
      props: [tracks, chains, hut]
      outer: true
    - name: Stuffing Room
      text: Wire, sawdust and trays of glass eyes cover the bench. Whatever is mounted here moves when not watched.
      spot: beside the workbench
      nook: in the sawdust bin
      ploy: Stuff your spare clothes, and the dummy will lead <foe> a dance for a turn. Afterwards it follows you, a little closer each night.
      props: [table, tools, sacks]
    - name: Boasting Room
      text: Deep chairs face the fire. Any hunting story told here comes a little truer with each telling.
      spot: among the leather chairs
      nook: in the log basket
      ploy: Tell six times how you once routed <foe>, who will remember it and flinch. Every braggart for miles will now want to fight you.
      props: [fire, benches, logs]
    - name: Call Cabinet
      text: Labelled whistles imitate every creature’s mate, mother or young. The bottom row is for people.
      spot: before the open cabinet
      nook: in the decoy hamper
      ploy: One whistle is a voice that <foe> will run to anywhere. Trying them out, you hear someone you have lost, and weep for hours.
      props: [shelves, basket]
      outer: true
    - name: Hawk Mews
      text: Hooded falcons sit along a beam. Put on a spare hood, and you see through whichever bird is flown.
      spot: beside the falconer’s bench
      nook: under the perching beam
      ploy: Send one after <foe>, and spy for a turn. You come back unable to speak until you have eaten raw meat.
      props: [bird, benches]
      outer: true
    - name: Steam Hut
      text: Stones glow in a birch-scented cabin. Hunters sweat here until they have no smell, and animals ignore them.
      spot: on the cooling porch
      nook: under the lowest bench
      ploy: Come out scentless, and <foe> will overlook you until you speak. It lasts only while you go without clothes or gear.
      props: [hut, rocks, fire]
      outer: true
    danger:
    - name: Trap Store
      text: Mantraps hang from the rafters, but six hooks are bare. Step in the drifted leaves, and lose an ankle.
      spot: on the swept flagstones
      nook: under the thickest leaves
      ploy: Prod out a safe path, then run it with <foe> behind, who will be caught fast. Prodding ruins a weapon, and finds only five.
      props: [spikes, chains]
      outer: true
    - name: Gun Room
      text: Threads glint at shin height, running to the racked guns. Trip one, and you are shot in the legs.
      spot: in the swept corner
      nook: under the duck gun
      ploy: Restring them to fire together, and <foe> will hide for a turn, believing the house besieged. Whoever pulls the thread is deaf until tomorrow.
      props: [rack]
    - name: Bearskin Landing
      text: A vast bearskin lies flat, its breath stirring the dust. Tread on it, and it hugs until ribs crack.
      spot: in the wide window bay
      nook: under the bear’s chin
      ploy: Invite <foe> here and stand beyond it, and your guest will be held for two turns. Afterwards the rug wants all your food.
      props: [rug, window]
    - name: Game Larder
      text: Hooks travel along a rail, some carrying deer. They take anything that bleeds, however slightly, and hoist it.
      spot: by the scrubbed block
      nook: behind the hanging stag
      ploy: Give <foe> the merest scratch, and the hooks will come through the house to collect. They also take any of you who is wounded.
      props: [beast, chains]
      outer: true
    - name: Boar Pen
      text: A huge boar glares through a splintered gate. It bursts out to gore anything red or running.
      spot: on the high feeding platform
      nook: under the trough
      ploy: Pin something scarlet on <foe> and open the gate, and the chase will last two turns. After that the boar is your problem.
      props: [railing, tub]
      outer: true
    - name: Tapestry Room
      text: Woven hunters pursue nothing across the wall, and turn to look. Move suddenly, and their arrows are real.
      spot: behind the high-backed settle
      nook: behind the tapestry’s hem
      ploy: Stroll here with <foe>, then clap, and a volley will pin whoever jumps. Any of you who flinches is shot too.
      props: [curtain, benches]
    - name: Antler Stair
      text: The banisters are antlers, tipped with dried blood. They gore anyone who climbs with head held high.
      spot: in the hall below the stair
      nook: on the half landing
      ploy: Crawl up in terror, and <foe> will strut after you and be hooked fast. Everyone who hears of it will think you a coward.
      props: [stairs, spikes]
    - name: Shooting Lawn
      text: Wooden deer glide by on rails, full of holes. Walk among them, and guns fire from the lodge’s windows.
      spot: behind the earth butt
      nook: inside a wooden stag
      ploy: Lead <foe> among the deer, and gunfire will pin you both down for two turns, while your friends go where they like.
      props: [beast, rails]
      outer: true
    opportunity:
    - name: Gralloch Shed
      text: A giant wolf awaits opening, with a lumpy stomach. Ten revolting minutes produce a bonnet, some spectacles and <treasure>.
      spot: beside the pump
      nook: under the skinning bench
      props: [table, tracks]
      outer: true
    - name: King’s Place
      text: A lost king’s dinner steams here. Sit, endure his ghostly servants’ complaints, and at last they bring you <treasure>.
      spot: below the high table
      nook: in the plate warmer
      props: [table, throne]
    - name: Salt Lick
      text: A white hind comes to lick the salt. Approach without weapons or leather, and from her collar take <treasure>.
      spot: behind the brushwood hide
      nook: in the hay feeder
      props: [rocks, manger]
      outer: true
    - name: Wager Board
      text: Darts pin old bets to the wall. Snuff a candle at thirty paces to win the unclaimed stake, <treasure>.
      spot: beside the billiard table
      nook: under the card table
      props: [sign, table]
    - name: Poacher’s Lockup
      text: A prisoner scratched directions here, using animal tracks for words. A good tracker can follow them to <treasure>.
      spot: outside the barred door
      nook: under the plank bed
      props: [tracks, cage, bed]
      outer: true
    - name: Unicorn Case
      text: A stuffed foal stands under glass, weeping steadily. Lay it on living grass, and it fades, leaving <treasure>.
      spot: beside the glass case
      nook: behind the painted backdrop
      props: [statue, painting]
    - name: Ice Pit
      text: Last century’s swans are stacked in the ice. Whoever is lowered head first can chip out <treasure>.
      spot: beside the winch
      nook: under the insulating straw
      props: [ice, pit, ropes]
      outer: true
    - name: Fur Bedroom
      text: Live fox furs snarl from the wardrobe. Unpick the stitches joining them, and they bolt, abandoning <treasure>.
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
    blocked:
    - text: An eagle owl, off its leash, attacks all comers. Call it to the gauntlet (<at>), or have your scalp opened.
      key: A falconer’s gauntlet has a scrap of rabbit tied to it.
    - text: Stag nets have been dropped across the way. Slit them with the skinning knife (<at>), or struggle for two turns.
      key: A skinning knife stands upright in a half-eaten apple.
    - text: Snow has fallen through the roof, neck deep. Wear the snowshoes (<at>), or flounder across and lose all feeling.
      key: A pair of snowshoes has been left out, freshly restrung.
    - text: A stuffed elk has toppled and jammed the door. Rig the carcass hoist (<at>), or climb through the antlers, bleeding.
      key: A carcass hoist lies coiled, with one hoof caught in it.
    - text: The members’ door demands a toast. Drink from the fox-head cup (<at>), or smash the lock, rousing every dog.
      key: A silver fox-head cup stands on its nose, full of plum brandy.
    - text: A pitfall spans the corridor, staked below. Bridge it with the stretcher (<at>), or jump and risk the points.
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
    - A headless stag feels its way along, trying each plaque for size.
    - A guest, left over from some shooting party, fires at your hat.
    - Two maids carry a bath of something red, and need a door held.
    - A retriever brings you a decoy duck, then a boot, then a hand.
    - The cook stalks a pheasant that got up off the table.
    - A poacher, disguised as a shrub, freezes and hopes for the best.
