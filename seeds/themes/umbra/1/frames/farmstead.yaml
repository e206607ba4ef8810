frames:
  farmstead:
    about: A lonely farmstead, a farm with a farmhouse, barns, byres, a dairy and yards.
    scale: place
    setting: timber
    biomes: [tithe-barns, blackthorn, rookery]
    names:
    - Coldharbour Farm
    - Hunger Hill
    - Nether Garth
    openings:
    - This is the last farm before the waste. Its buildings all face inward, round their yards.
    - Three families have held this farm in living memory. None of them left by the road.
    - This farm has never had a bad harvest. Its neighbours do not marry into it.
    - Every lintel on this farm has a horseshoe, and every threshold has something buried under it.
    - This farm was cleared from the waste by hand. The stones taken from its fields would build a church.
    - Labourers hired for this farm ask for their wages daily, and will not sleep there.
    doors:
    - A field gate stands open <spot>, on the track to a farmstead.
    - Cart ruts begin <spot>, and run between thorn hedges to a farmstead.
    feature:
    - name: Farm Kitchen
      seen: A pot hangs over cold ash. Dozens of circles have been scratched on the beam above the hearth.
      text: Nothing unnatural can come down that chimney, or touch a person who sits inside the inglenook.
      shape: chamber
      spot: beside the settle
      nook: behind the salt box
      props: [cauldron, table, benches]
      outer: true
    - name: Threshing Barn
      seen: Two great doors face each other across a plank floor. Sheaves are stacked to the rafters.
      text: With both doors open, the draught lifts a blinding cloud of chaff. The stacks would hide a dozen people.
      shape: hall
      spot: on the threshing floor
      nook: among the sheaves
      props: [hay, tools]
      outer: true
    - name: Dairy
      seen: Shallow pans stand on slate shelves. A rowan twig is tied to the churn.
      text: Milk curdles here whenever something unnatural is one path away. A jugful keeps that virtue for an hour.
      shape: chamber
      spot: by the slate shelves
      nook: inside the churn
      props: [shelves, pots, tub]
    - name: Long Byre
      seen: Cattle stand chained in their stalls, all facing the same corner. None is chewing.
      text: Unchained, they bolt by the nearest path, and trample whatever is on it [harm 2 dodge].
      shape: gallery
      spot: in the feeding passage
      nook: under a manger
      props: [manger, beast, hay]
      outer: true
    - name: Apple Loft
      seen: Apples lie in rows on slatted racks, not touching. A child’s bed has been made behind them.
      text: The ladder can be pulled up. Gaps in the boards let a listener hear whatever is said on the paths below.
      shape: ell
      spot: between the racks
      nook: under the child’s blanket
      props: [shelves, ladder, bed]
    - name: Fold Yard
      seen: A dunghill steams between blind walls. Moles and crows hang along the gate, by the neck.
      text: Geese roost here, and scream at any arrival. The reek clings to all who cross, and no hound can track them.
      shape: yard
      spot: by the horse trough
      nook: under the mounting stone
      props: [well, bird, hay]
      outer: true
    - name: Best Parlour
      seen: The chairs are under sheets, and the clock is stopped. Two trestles stand ready, a coffin’s length apart.
      text: This room is kept for the dead. It has the only lock on the farm, and shutters an inch thick.
      shape: chamber
      spot: between the trestles
      nook: in the clock case
      props: [table, curtain, window]
    - name: Cart Shed
      seen: A hay wain stands with its shafts raised. Chains, ropes and a lantern hang from the posts.
      text: One chock holds the wain on a slope. Loosed, it would burst a door, or block one.
      shape: tee
      spot: behind the wain
      nook: in the wain’s box
      props: [cart, ropes, tools]
      outer: true
    danger:
    - name: Bull Pen
      seen: A rail has been splintered from inside. Something heavy breathes in the dark end of the pen.
      text: The bull charges anyone who runs or turns their back. He can be led by his ring, slowly.
      harm: 3 dodge
      shape: ell
      spot: behind the stone trough
      nook: in the hay rack
      props: [beast, railing, manger]
      outer: true
    - name: Grain Bin
      seen: A plank crosses a deep bin of barley. A boy’s fingers show above the grain.
      text: The barley swallows anyone who steps on it, to above the head. The plank is sound, but turns if two use it.
      harm: 2 endure
      shape: shaft
      spot: on the loading stage
      nook: behind a corn measure
      props: [pit, sacks, bridge]
    - name: Hot Rick
      seen: A haystack has slumped in the middle, and smells of burnt sugar. Frost will not lie near it.
      text: It is smouldering inside. Climbing it, or pulling out hay, lets in air and brings a sheet of flame.
      harm: 2 dodge
      shape: yard
      spot: by the rickyard wall
      nook: under a staddle stone
      props: [hay, ladder]
      outer: true
    - name: Old Well
      seen: Grass grows in a perfect circle, greener than the rest. A dropped stone makes it boom.
      text: Turf and rotten boards cover a forty-foot well. They give way under a grown person.
      harm: 2 dodge
      shape: yard
      spot: on the cobbled path
      nook: under an upturned pail
      props: [pit, flowers]
      outer: true
    - name: Scythe Loft
      seen: Blades hang from the rafters, edge down, on loops of twine. Mice have been at the twine.
      text: A slammed door or a blow to any post brings several down. Along the eaves there are none.
      harm: 2 dodge
      shape: gallery
      spot: under the eaves
      nook: behind a whetstone box
      props: [tools, ropes]
    - name: Rye Store
      seen: Sacks of rye are spotted with black spurs. A rat walks in circles among them, dragging its legs.
      text: Dust from a moved sack brings burning limbs and visions. A wet scarf keeps it out.
      harm: 1 resist
      shape: chamber
      spot: by the open hatch
      nook: behind the meal ark
      props: [sacks, scales]
    - name: Cider House
      seen: A stone wheel stands in a round trough. Steps go down to vats where no fly moves.
      text: The air among the vats smothers anyone who stoops or falls there. A lowered candle shows where it begins.
      harm: 2 endure
      shape: round
      spot: beside the stone wheel
      nook: in a stack of press cloths
      props: [wheel, barrels, tub]
    - name: Trapped Yard
      seen: Feathers lie thick along the fence. Between the coops, the straw has been laid very evenly.
      text: Gin traps are set beneath it, big enough for something larger than a fox. Each has a peg showing.
      harm: 1 dodge
      shape: yard
      spot: by the coop steps
      nook: behind a nesting box
      props: [hut, bird, spikes]
      outer: true
    opportunity:
    - name: Smoke Loft
      seen: Meat hangs in the chimney’s throat, black with age. Behind it is a parcel, tied with wire.
      text: The sooty beam turns under a climber [harm 2 dodge]. Hooked down with a crook, the parcel unwraps to show <treasure>.
      shape: turret
      spot: beside the flue
      nook: behind a loose brick
      props: [furnace, ladder, sacks]
    - name: Shut Bedchamber
      seen: A box bed is shut, with a chair wedged against it. Fingernails are working at the panel.
      text: Her kin left her there to starve [threat 2]. She claws at all who bring no bread. They never found <treasure>.
      shape: closet
      spot: by the spinning wheel
      nook: in the wool basket
      props: [bed, wheel]
    - name: Horse Pond
      seen: A cart lies on its side in a brown pond. A pedlar’s pack is still strapped to it.
      text: The mud holds a wader fast, and deepens [harm 2 endure]. A hurdle laid flat reaches the pack, and <treasure>.
      shape: lake
      spot: on the trampled bank
      nook: under a willow root
      props: [pool, cart, reeds]
      outer: true
    - name: Stallion’s Box
      seen: A plough horse stands with his ears flat. The flagstone under his forefeet has a ring in it.
      text: He [threat 3] killed the man who beat him, but follows a soft voice. The stone lifts on a crock, and <treasure>.
      shape: chamber
      spot: outside the half door
      nook: behind a horse collar
      props: [manger, hay]
    - name: Unploughed Corner
      seen: A walled patch has been left to thistles. Gifts lie on a flat stone in the middle.
      text: It is the Devil’s share, and lames whoever treads there shod [harm 2 resist]. Bare feet may fetch <treasure>.
      shape: yard
      spot: outside the low wall
      nook: in a gap in the wall
      props: [rocks, flowers, altar]
      outer: true
    - name: Bee Wall
      seen: Six straw hives stand on a bench. One sits higher than the others, on a tin box.
      text: The bees [threat 1] swarm over anyone who has not first told them of a death. The box was hidden for <treasure>.
      shape: yard
      spot: behind the bean rows
      nook: under an empty skep
      props: [hives, benches]
      outer: true
    - name: Hired Man’s Loft
      seen: A pallet lies under the thatch, with boots beside it. The boards between are stained, and scrubbed.
      text: Those boards were sawn through, and drop [harm 2 dodge]. Go by the joists. He was killed for what the thatch hides, <treasure>.
      shape: ell
      spot: at the ladder’s head
      nook: under the pallet
      props: [bed, boots, ladder]
    - name: Effigy Room
      seen: Straw figures hang from the beams, one for every harvest. The oldest is life size, and stained.
      text: It [threat 2] wakes at a blade or a flame. Patient fingers can unplait it, and draw out <treasure>.
      shape: octagon
      spot: under the newest figures
      nook: in a basket of straws
      props: [hay, statue]
    normal:
    - A cobbled passage between house and byre, warm with breath.
    - Stepping stones cross a yard of black mire.
    - A ladder stair, with a rope greasy from hands.
    - A nettled gap between two barns.
    - Sacks hang across the way, to stop the draught.
    - A lean-to, stacked with peat on both sides.
    - Holed stones hang on strings along the eaves.
    - A cattle creep, where you must bend double.
    blocked:
    - text: A chained yard dog [threat 2] covers the whole gap. Throw it the carcass (<at>), or fight.
      key: A lamb’s carcass has been hung out of a dog’s reach.
    - text: This door is nailed shut, with new nails. Draw them with the pincers (<at>), or smash it and be heard.
      key: A farrier’s pincers lie on a split hoof paring.
    - text: The loft ladder has been taken away. Bring the fruit ladder (<at>), or climb the hoist [harm 1 dodge].
      key: A tapering fruit ladder lies along the wall.
    - text: A flooded ditch has swallowed the way. Lay the sheep hurdles (<at>), or wade [harm 1 endure].
      key: Four hazel hurdles are stacked, and tied for carrying.
    - text: A harrow is wedged here, tines outward. Drag it off with the trace chain (<at>), or climb [harm 1 dodge].
      key: A trace chain hangs in loops, with a hook at each end.
    - text: A maddened ram [threat 2] stands over a dead boy. Pin him with the crook (<at>), or fight.
      key: A shepherd’s crook has a notch for every lost lamb.
    hidden:
    - text: A crawl through the hay, left when it was stacked.
      clue: A cat walks into a wall of hay, and does not return.
    - text: A root cellar, with a hatch at each end.
      clue: White shoots are growing up between the floorboards.
    - text: A space behind the panelling, where sons hid from the levy.
      clue: A knothole has been plugged from the other side.
    - text: A way along the rafters, under the thatch.
      clue: A bloody rag hangs from a beam, far out of reach.
    - text: A dry culvert, which the fox uses.
      clue: Feathers lead to a slab, and stop.
    - text: A door behind the dresser, for a child nobody mentioned.
      clue: A small plate and cup stand on the floor, by a wall.
    entrances:
    - The low hatch of the byre has no fastening, and is hidden by the heap.
    - A cob wall slumps outward at the clock’s second step.
    - A plank still crosses the ditch, to the window by which a maid fled.
    extras:
    - A stone bottle is buried <nook>, full of pins and hair. It turns one curse, and then cracks.
    - An almanac hangs <spot>. One night in each year is ringed, and tonight is that night.
    - A scarecrow leans <spot>, in a dead man’s coat. At twenty paces anyone would take it for a man.
    - A horse drench stands <nook>, in a horn. It would put a large beast, or three people, to sleep.
    - Children’s heights are notched on a post <spot>. Every row stops at the same mark.
    wandering:
    - A sow [threat 2] has got loose, and is red to the eyes from feeding.
    - <name>, a crow-scarer aged eight [threat 0], has been hiding since yesterday, and will not speak.
    - Two bailiff’s men [threat 2] have beaten a tenant to death, and want no witness.
    - A scarecrow [threat 2] drags its pole along the path, with the nails still in its wrists.
    - A dead reaper [threat 3] mows along the path at ankle height, keeping an old rhythm.
    - A loaded hoist runs down from overhead, with its rope smoking [harm 2 dodge].
    - Three neighbours [threat 1] have come with flails and a torch, to settle the matter by burning.
    - A sheepdog [threat 1], foaming at the jaws, comes in low and silent.
    - A tramp [threat 1] has been robbing the dead, and slashes at whoever blocks the door.
    - Rats burst from the thatch, and bring a wet mass of it down [harm 1 dodge].
    loot:
    - a stocking of silver, saved over three lives to buy the freehold [worth 3]
    - a gold neck ring, turned up by the plough and never reported [worth 4]
    - a sickle that cuts cleanly only by moonlight [worth 2]
    - a bag of seed wheat that will sprout on bare stone [worth 3]
    - six silver christening spoons, none ever used [worth 2]
    - a set of horse brasses, which no nightmare can pass [worth 2]
    - a wedding quilt, with a coin in every square [worth 2]
    - a flint arrowhead set in silver, for curing cattle [worth 1]
    - a stone jar of apple brandy, laid down for a son’s return [worth 1]
    - a hazel fork that dips over graves as well as water [worth 3]
    gates:
    - text: Bullocks [threat 2] are jammed in the passage, wild-eyed, and crush whoever goes among them.
      ways: Back them out with fire, climb along the rafters, or lead the first with a sack on its head.
    - text: A barn wall leans over the way, on one bending pole [harm 3 dodge].
      ways: Add a second prop, go singly without touching, or pull it down from afar.
    - text: A row of scarecrows [threat 2] stands across the way. They seize anything that moves faster than a walk.
      ways: Go very slowly, send a bird through first, or burn them.
    - text: Hornets have built in the doorway, over a dead man’s shoulders [harm 2 endure].
      ways: Smoke them, bag the nest in a wet sack, or break through the wall beside it.
    upheavals:
    - verb: fire the stubble
      control: A tar brush and tinder lie <spot>, for burning off the fields.
      text: Until the next step, smoke and sparks blow along every path [harm 1 endure]. Nobody sees beyond ten feet, and every beast screams.
    - verb: turn out the stock
      control: One long bar <spot> holds the gates of all the pens.
      text: Until the next step, frightened beasts run on every path [harm 1 dodge]. Anyone stooping among them passes unseen.
    - verb: break the pond dam
      control: An oak sluice <spot> holds back the pond above the farm.
      text: Until the next step, every path is knee-deep mud. Nobody can run, and whoever tries is thrown down [harm 1 dodge].
