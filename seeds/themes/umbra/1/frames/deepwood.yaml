frames:
  deepwood:
    about: A deep old forest, a wildwood of oak and yew, with groves, thickets, wolves and lost paths.
    scale: region
    setting: forest
    biomes: [blackthorn, charcoal-pits, rookery]
    names:
    - The Unshriven Wood
    - Harrow Holt
    - Wolfpit Chase
    openings:
    - Woodcutters go into this forest only as far as they can hear the church bell.
    - A king cleared seven villages to make this forest. Their apple trees still flower in it.
    - Under the oaks of this forest it is dusk at noon. Those who die there are never found.
    - In famine years, children were taken into this forest to gather sticks. The parishes kept no count.
    - The road goes round this forest, and takes four days. Nobody living has taken the short way.
    - An army marched into this forest, and no man came out. The roots still push up their bones.
    doors:
    - A gap in a deer fence opens <spot>, and the forest begins.
    - A line of blazed trunks starts <spot>, and leads into deep forest.
    feature:
    - name: Gospel Oak
      seen: A cross cut in an oak has stretched as the tree grew. Small shoes hang from it.
      text: This is as far as searchers ever come. A horn hangs here, and whoever hears it knows the way to this tree.
      spot: under the carved cross
      nook: among the oak’s roots
      props: [tree, boots]
      outer: true
    - name: Lost Village
      seen: Chimneys stand among the trunks, in two rows. A holly grows from every hearth.
      text: One cellar is whole, with a trapdoor that bolts from beneath. It hides eight people.
      spot: in the old street
      nook: up a chimney
      props: [rubble, tree, well]
    - name: Hollow Yew
      seen: A yew has split into a ring of trunks, with a dry room inside. Nothing grows beneath it.
      text: No beast will enter. Whoever sleeps there dreams of what is happening in one other location.
      spot: inside the ring of trunks
      nook: in a cleft of the trunk
      props: [tree, bones]
    - name: Burners’ Hearth
      seen: A black circle lies in a clearing, beside a hut of turf and poles.
      text: Sacks of charcoal remain. Rubbed with the dust, a person has no scent, and is hard to see under trees.
      spot: before the turf hut
      nook: behind a charcoal sack
      props: [hut, sacks, logs]
      outer: true
    - name: Deer Leap
      seen: A bank and paling run through the trees. At one gap, a ramp ends above a ditch.
      text: Anything can jump down through the gap, but nothing on four legs can get back.
      spot: on top of the bank
      nook: behind a loose pale
      props: [railing, tracks]
      outer: true
    - name: King’s Standing
      seen: A timber platform is built high in a beech. Antlers are nailed all the way up.
      text: The antlers make a ladder. From the top, rising birds show where anything large is moving.
      spot: at the foot of the beech
      nook: behind a nailed skull
      props: [tower, tree, bones]
    - name: Red Brook
      seen: A stream runs the colour of rust, over flat stones. Every kind of track comes down to it.
      text: The mud shows who has passed today, and which way. Walking in the water leaves no trail.
      spot: on the flat stones
      nook: under the bank
      props: [stream, tracks, rocks]
      outer: true
    - name: Wolf Chapel
      seen: A chapel stands roofless among ferns. Wolves’ skulls are set in its walls, facing out.
      text: The door is sound, and the walls are twelve feet high. Its bell can be heard through the whole forest.
      spot: in the chapel porch
      nook: behind the altar stone
      props: [altar, bell, bones]
    danger:
    - name: Hanging Boughs
      seen: Heavy dead limbs hang caught in the treetops. Others stand in the ground, like spears.
      text: A shout or a blow to any trunk brings one down. The open glade is safe.
      harm: 2 dodge
      spot: out in the glade
      nook: under a fallen limb
      props: [tree, logs]
      outer: true
    - name: Wolf Pit
      seen: A dead lamb is tied on a pole, in a ring of smooth leaves that no track crosses.
      text: The leaves cover a wicker lid, which tips over a staked pit.
      harm: 2 dodge
      spot: outside the ring of leaves
      nook: in a hollow stump
      props: [pit, spikes]
    - name: Boar Wallow
      seen: Churned mud lies under a thicket. The trunks around it are gashed, as high as your hip.
      text: A sow lies up there with her young, and charges whoever steps in the mud. Noise from a distance moves her off.
      harm: 2 dodge
      spot: on the slope above the mud
      nook: among the roots
      props: [pool, tracks, tree]
      outer: true
    - name: Windthrow
      seen: A great tree lies flat, with its roots reared over a hollow. The trunk is cracked nearly through.
      text: The way lies through the hollow. Any weight on the trunk parts it, and the roots slam back.
      harm: 3 dodge
      spot: beside the fallen crown
      nook: under a slab of bark
      props: [logs, pit]
      outer: true
    - name: Pale Ring
      seen: White toadstools circle a lawn. A fox, a hare and a man lie inside it, all very thin.
      text: Whoever steps inside wants only to lie down, and wastes by the minute. A rope can drag them out.
      harm: 2 resist
      spot: well outside the ring
      nook: under a mossy log
      props: [mushrooms, bones]
    - name: Leaf Mere
      seen: A level floor of brown leaves lies between steep banks. It shivers when an acorn drops.
      text: The leaves float on deep water, full of sunken branches that hold a swimmer down.
      harm: 2 endure
      spot: on the high bank
      nook: under the overhanging bank
      props: [pool, tree]
    - name: Poachers’ Ride
      seen: A straight green ride runs between hazels. A deer lies in it, with an arrow through the knee.
      text: Horsehair lines cross the ride, each tied to a set bow. Dew or thrown dust shows them.
      harm: 2 dodge
      spot: back among the hazels
      nook: in a poacher’s bag
      props: [tree, ropes, bones]
      outer: true
    - name: Ivy Gorge
      seen: A mossy trunk spans a ravine. Orange fungus grows in shelves along its underside.
      text: It is rotten, and breaks under a second person. Climbing down and up takes a turn.
      harm: 2 dodge
      spot: on the near brink
      nook: behind a curtain of ivy
      props: [bridge, mushrooms, rocks]
    opportunity:
    - name: Knight in the Oak
      seen: An oak has grown round a man in armour. One gauntlet is still free, and clenched.
      text: Cutting the bark wakes him [threat 3 armour 2], and he bursts out. Wet his visor with water, and he lets fall <treasure>.
      spot: among the oak’s roots
      nook: under a rusted shield
      props: [tree, statue]
    - name: Outlaws’ Cache
      seen: A chest hangs from a high bough, on a chain. Three ropes come down, and are pegged.
      text: Two ropes release a swinging log [harm 2 dodge]. The one worn smooth lowers the chest, and <treasure>.
      spot: by the old fire pit
      nook: under a hearthstone
      props: [chest, ropes, tree]
      outer: true
    - name: Bear’s Cave
      seen: A cleft opens under a crag. A dead pedlar has been dragged there, with his pack still on.
      text: The bear [threat 4] sleeps just inside, and wakes to the clink of metal. Under the torn straps is <treasure>.
      spot: downwind of the cleft
      nook: in a crack of the crag
      props: [rocks, bones, sacks]
    - name: Witch’s Oven
      seen: A cottage has rotted away, leaving its oven. The iron door is barred from outside, and is warm.
      text: What is inside [threat 3] comes out if the bar is lifted. The ash hole below can be raked safely, for <treasure>.
      spot: by the old doorstep
      nook: in a small wooden cage
      props: [furnace, cage, rubble]
    - name: Coin Tree
      seen: A fallen trunk is scaled with hammered coins. Each was driven in to be rid of a sickness.
      text: Whoever pulls one takes the sickness [harm 2 endure]. Inside the hollow end, and free of any curse, is <treasure>.
      spot: beside the trunk
      nook: under the root plate
      props: [logs, coins]
      outer: true
    - name: Locked Stags
      seen: Two stags’ skeletons lie with their antlers locked. Wasps come and go from a saddlebag caught between them.
      text: The wasps [threat 1] are quiet under smoke. They have built their paper round <treasure>.
      spot: at the clearing’s edge
      nook: under a shoulder blade
      props: [bones, nest]
    - name: Leaf Grave
      seen: Dead leaves have drifted over two small bodies. A bundle lies between them, tied in a man’s neckcloth.
      text: Whoever takes it hears crying, and cannot rest [harm 2 resist], until the children are properly buried. Their uncle left them <treasure>.
      spot: beside a bramble brake
      nook: deep in the brambles
      props: [graves, bird, flowers]
      outer: true
    - name: Huntsman’s Lodge
      seen: A lodge leans under its ivy. Through the door, a cupboard shows beneath a sagging beam.
      text: The cupboard holds up the roof, and opening it brings all down [harm 2 dodge]. Break in its back, for <treasure>.
      spot: by the empty kennels
      nook: in the rain butt
      props: [hut, tree]
      outer: true
    normal:
    - A hollow way, roofed with roots and hazel.
    - Bracken stands higher than your head, on both sides.
    - A deer track, which forks and always rejoins.
    - Beech leaves lie knee deep, and hide the ground.
    - Old paving shows here and there, heaved by roots.
    - No bird sings along this stretch.
    - White pebbles have been dropped, a child’s stride apart.
    - A dry stream bed, under leaning yews.
    blocked:
    - text: Blackthorn has closed the track. Wear the hedger’s gloves (<at>) to part it, or push through [harm 1 endure].
      key: A pair of hedger’s gloves reaches to the shoulder.
    - text: The river has taken its footbridge. Cross by the rope (<at>), or swim [harm 2 endure].
      key: A long rope with a wooden hook hangs from a bough.
    - text: Wolves [threat 2] den beside this track. Carry the wolfsbane (<at>), or fight.
      key: A bunch of wolfsbane is tied with red wool.
    - text: Every track here bends back on itself. Follow the woodward’s tally (<at>), or wander for two turns.
      key: A stick is carved with the marks of twelve trees, in order.
    - text: Storm-felled trunks lie heaped, and shift [harm 2 dodge]. Climb round with the spiked irons (<at>).
      key: A pair of climbing irons is strapped round a sapling.
    - text: A dead verderer [threat 3] waits with a noose. Show the lead badge (<at>), or be taken for poachers.
      key: A lead badge bears a stag, and a king’s initial.
    hidden:
    - text: A tunnel through the holly, made by boar.
      clue: Black bristles are caught on the lowest leaves.
    - text: An outlaws’ road, from bough to bough.
      clue: Pegs have been driven into a trunk, above head height.
    - text: A hollow trunk, lying right through a thicket.
      clue: A fox’s prints go into a log, and not out.
    - text: The ditch of a forgotten boundary, under the brambles.
      clue: Three mossy stones stand in a dead straight line.
    - text: A ledge behind a waterfall.
      clue: A dipper flies into the falling water, and stays.
    - text: A straight ride, screened by boughs woven together.
      clue: The leaves of one thicket are withered.
    entrances:
    - A swineherd goes in at dawn, and will take company that carries no iron.
    - A great elm falls at the clock’s second step, and bridges the boundary ditch.
    - The brook comes out under the deer fence, with room to wade beneath.
    extras:
    - 'A woodward’s cache is hidden <nook>: dry tinder, oatmeal, and a farewell to his wife, unfinished.'
    - A face has been carved in a trunk <spot>. Whoever stands where it looks can see one Hidden path.
    - A fawn lies snared <spot>. Freed, it follows the party, and freezes a minute before anything comes.
    - A bow of yew hangs <spot>, with three arrows. Each has a name burnt on it.
    - A lump of glowing touchwood lies <nook>. It gives light enough to walk by, with no flame.
    wandering:
    - Five wolves [threat 2] keep pace on either side, and close in when someone stumbles.
    - <name>, a woodcutter [threat 0], has been lost since autumn, and is starved almost past speech.
    - Three outlaws [threat 2] step out with drawn bows. They are starving, and have killed for less.
    - A hanged poacher [threat 2] drops from a bough, with the rope in his hands.
    - A stag [threat 3] in rut comes down the track, with a man’s blood on its antlers.
    - A tree falls across the path, on a windless day [harm 2 dodge].
    - A woman with a hollow back [threat 3] calls softly to the last in line.
    - Ticks drop from the bracken in hundreds, and bring a fever [harm 1 endure].
    - A lynx [threat 2] has been overhead for some time, and chooses the smallest.
    - The wood falls silent, and a terror comes that makes people run blindly [harm 1 resist].
    loot:
    - a king’s hunting horn, bound in gold and split by an arrow [worth 3]
    - a white hart’s collar, dated three hundred years ago [worth 4]
    - a twist of fern seed, which hides its bearer for one turn [worth 3]
    - a wolfskin belt, which is warm and should not be worn [worth 2]
    - a golden sickle, with mistletoe still green on it [worth 3]
    - a bundle of marten pelts [worth 2]
    - a boar spear that cannot be dropped while its holder is afraid [worth 2]
    - a dead forester’s silver whistle [worth 1]
    - an outlaw’s pardon, with the name left blank [worth 3]
    - a wooden cup in which any water is safe to drink [worth 2]
    gates:
    - text: A slope of loose leaves ends at a cliff, and the track crosses it [harm 2 dodge].
      ways: Rope from trunk to trunk, sweep down to the rock, or follow where the deer have gone.
    - text: A dead hunt [threat 2] waits across the track, with its hounds, and chases whatever runs.
      ways: Walk through slowly, start a hare, or blow the call for a kill.
    - text: Webs of caterpillars shroud every tree ahead, and their hairs blind [harm 1 endure].
      ways: Go wrapped and led, wet them down, or crawl along the stream bed.
    - text: A bear [threat 4] is feeding on a carcass, in the only gap between two crags.
      ways: Wait two turns, drag the carcass off with a hook, or drive it back with fire.
    upheavals:
    - verb: blow the great horn
      control: An aurochs horn is chained <spot>, for driving the game.
      text: Until the next step, deer and boar stampede along every path [harm 2 dodge]. They wipe out all tracks, and spare those who climb.
    - verb: open the charcoal stacks
      control: A smouldering stack stands <spot>, with a rake for stripping its turf.
      text: Until the next step, smoke lies along every path [harm 1 endure]. Nobody can see beyond a spear’s length, except by crawling.
    - verb: call the wolves
      control: A wolfer’s bone horn hangs <spot>, on a thong.
      text: Until the next step, wolves run on every path, and pull down anyone alone or bleeding [harm 2 dodge]. They avoid a close group.
