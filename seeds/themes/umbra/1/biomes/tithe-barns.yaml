biomes:
  tithe-barns:
    blurb: Every harvest was carried here while the villages starved. The stores are still full, and still guarded.
    places:
    - name: The Great Barn
      text: Fourteen bays run back into the dark, stacked with wheat to the tie beams. The doors are oak, a hand thick. On the outside, the wood has been scratched white.
    - name: The Threshing Floor
      text: Flails lie in a ring on the beaten clay, each where its owner stood. Chaff hangs in the air and will not settle. At the centre, the floor has been dug up and relaid.
    - name: Staddle Row
      text: Nine granaries stand on stone legs, out of the reach of rats. Families lived underneath them one winter, on what fell between the boards. Their blankets are still spread.
    - name: The Weighing Porch
      text: A beam scale hangs from the gable, with a pan large enough for a calf. One weight has been drilled and filled with lead. Small shoes are lined up along the wall.
    - name: The Last Sheaf
      text: The field is shaved to stubble, except for one armful left standing and tied with red wool. Sickles lie all round it, thrown from a distance. Nobody would go nearer.
    - name: The Apple Loft
      text: Russets lie on slatted trays, thousands of them, none touching. They are as sound as on the day they were picked. The boy who turned them starved here, with his mouth sewn shut.
    - name: Hunger Lane
      text: The cart road runs between cottages with their thatch pulled out. Bark has been stripped from every tree, as high as an arm can reach. The ruts are deep, and all lead one way.
    - name: The Reeve’s Table
      text: Notched hazel sticks cover a long board, sorted by household. Each records a debt of corn. Where a family died out, its stick has been tied to the neighbour’s.
    - name: The Malt Floor
      text: Barley lies ankle deep under a low ceiling, warm and beginning to sprout. It has been raked this morning. In one corner the shoots grow thicker, in the outline of a man.
    - name: Harvest Home
      text: Trestles are laid for sixty, with loaves and ale, all untouched. Garlands hang from the rafters. The chair at the head has leather straps on its arms.
    - name: The Rickyard
      text: Stacks stand in streets, thatched and roped, taller than the houses that the corn came from. Round the foot of each runs a spiked fence, with rags and hair on the spikes.
    - name: The Salting House
      text: Carcasses hang in brown ranks, enough to feed the parish. A gap under the door was just wide enough for a child. It has been bricked up, with a small sleeve in the mortar.
    - name: The Ox Stalls
      text: Eight yokes hang over eight mangers, all filled with good hay. The chains have been pulled out of the wall, stones and all. Something heavy still comes back here to sleep.
    - name: The Black Rye
      text: One bin stands apart, its lid nailed down and daubed with a cross. The grain that leaks from it has long dark spurs. Round it, bare feet have danced a trench in the floor.
    - name: The Dole Hatch
      text: A shutter the size of a prayer book is set in a blank wall. Wooden bowls stand before it in a line, each where its owner fell. The line goes over the hill.
    - name: The Seed Vault
      text: Steps go down to a dry chamber of sealed jars, each marked with a parish. This was next year’s sowing. The keeper starved at his post without breaking one seal.
    - name: The Horse Mill
      text: A beam sweeps round at chest height, and flour runs from the spout. The harness is empty, but it keeps the shape of a horse. Fresh sweat darkens the collar.
    - name: The Effigy Loft
      text: Figures of plaited straw hang from the purlins, one for each harvest. The oldest would fit in your hand. They grow larger along the row, and the newest has a man’s teeth.
    - name: Gleaners’ Ditch
      text: Beyond the last furrow runs a bank where women waited for the bell that let them into the field. It was never rung. Their aprons show through the grass.
    - name: The Abbey’s Cellar
      text: Casks of meal are shelved from floor to roof, each branded with the abbey’s keys. The air is cold and sour. Somebody has tunnelled in from the churchyard side, using only hands.
    - name: The Stalled Wains
      text: Twenty loaded wagons wait nose to tail before a gate. The barns had no more room, and the carters were forbidden to take it home. Green corn sprouts from every load.
    - name: The Winnowing Doors
      text: Two doorways face each other, and a steady draught blows between them. It carries off whatever is light. Against the far fence lies a drift of husks, hair and christening caps.
    prowler:
    - A rat as long as your arm is feeding on a gleaner, between full sacks. It leaves her when it smells you.
    - "A [flame: straw child] crawls along the row, bound together with dead women’s hair. It rises, and reaches for yours."
    - "A [name: starved gleaner] picks single grains from the cracks. She hears the food shift in your pack, and comes on all fours."
    - The granary cats have fed on the famine dead, and lost their fear. One drops from a beam on to your face.
    - "Weevils pour from a split bin and heap themselves into a [salt: kneeling shape]. It lurches up at your mouth."
    - A thresher’s boy beats the bare floor, blind with chaff. He swings his flail towards any sound, and you have just coughed.
    - "Something thin is [iron: blighting the seed], and all it touches turns black. It reaches one finger towards your eye."
    - White and silent, an owl quarters the loft with a finger bone in its beak. It drops the bone and stoops.
    - "A [name: tally clerk] has notched the parish’s dead into his own arms. He turns the knife on yours."
    - Under the cart, a gaunt hound gnaws the carter. Her pups are behind her, and you have come too close.
    - "Grey [salt: mould] is creeping over a dead thresher. It lifts from his face in one piece, feeling for warmth."
    - Something has been living in the drains, on what died there. It comes out of the wall level with your throat.
    - "A hare is cutting corn with [iron: a woman’s teeth]. Cornered in the last swathe, it turns and runs at you."
    - "Flour sifts from a hoist and settles on [flame: someone unseen], who is carrying a sack. The sack is put down."
    - A starving man has hidden in a rick since his brother was hanged. He lunges through the straw with a thatching spar.
    - A crow is tearing at a sack, its breast stiff with old blood. It comes at you low across the cobbles.
    brute:
    - "The [name: tithe reeve] is nailing a cottage door shut. He weighs you with a look, and unhooks his iron steelyard."
    - A blind ox drags its plough through the cobbles, turning up stones. The furrow bends to follow your voice.
    - "Twelve feet of [flame: plaited straw] stoop under the lintel, gathering labourers for the harvest. Arms hang out between its ribs."
    - The mower has finished the field and is whetting his blade. He was told to leave nothing standing.
    - "A [salt: sow] stands in the wreck of a cottage, with her snout in the cradle. She swings round, and charges."
    - Four dead threshers are flailing something that was a thief. They step over it towards you, and the flails rise.
    - "The [iron: Rye Mother] wades through the standing crop, parting it to look for children. Her fingers are black to the palm."
    - Knotted by their tails, two hundred rats are stripping a living ox. The whole mass lets go and turns to you.
    - "The [name: cellarer] is dragging a thief’s body to the salting trough. He sees you by the stores, and lifts his cleaver."
    - The barn mastiff has worn a circle at the end of his chain. You are inside it before you notice.
    - "All the village’s [salt: famine dead] are pushing at one door. Those at the back have begun to turn round."
    - With a sledge on his shoulder, the miller searches the lane for hidden querns. He breaks the hands that he finds grinding.
    - "A [flame: scarecrow] is setting a fresh post in the ground. It has the nails ready, and comes to fetch you."
    - The carter flogs a dead team, and it pulls. He stands up on the shafts and steers the load at you.
    - "What the farm wives once [iron: fed at the door] has gone hungry. It has emptied their houses, and now smells you."
    - Crowned with barley, last year’s harvest king is digging himself out of the furrow. He needs someone to lie there instead.
    hazard:
    - A crust has formed over the deep grain, with a hollow beneath. It is starting to sink between you and the ladder.
    - Flour hangs so thick that your candle wears a halo. One spark will lift the roof, and the door is far off.
    - A wall of sacks bulges over the passage. Stitches are parting along the bottom row, with a sound like knuckles.
    - Steam rises from a damp rick, and its side is too hot to touch. The only path tunnels through it.
    - "The grass here is [salt: grey and flattened], where someone starved. Your stomach cramps at the first step, and your knees weaken."
    - "A [iron: mantrap] has been chained under the chaff. You can see the chain, and three more leading in other directions."
    - "Overhead, a loaded [iron: hay fork] creeps along its beam. The rope is down to one strand, and rats are at it."
    - "Dead mice ring the mouth of a corn pit. The [flame: air below] has no smell, and the steps go down through it."
    - "Black dust puffs from the [salt: blighted ears] as you brush them. Your fingertips start to burn, and the field is wide."
    - "The loft boards are [flame: dark with rot], and sag between the joists. Harrows are stored underneath, teeth upward."
    - "A [name: curse on thieves] is chalked over the door, with a blank left in it. Letters are appearing in the blank."
    - The mill’s great cog turns across the gangway, with a sleeve wound round its shaft. One missing tooth leaves a gap.
    - Wind lifts the chaff, and the barley awns come at you like needles. The nearest shelter is across the open yard.
    - "[name: Reapers’ voices] are calling the count, closing in from every side. Stalks fall in a ring, though you see no blades."
    - A loaded wain stands above you on the ramp, held by one chock. Your weight on the planks has shifted it.
    - Scythes hang edge down from the rafters, swaying. Each cart that rumbles past outside shakes another from its peg.
    spirit:
    - "A mother holds out a crust and shows you [name: two children]. She asks which one she should have given it to. [pay hp for calm]"
    - The priest preached patience all that winter, and ate. He asks you to read him the names of those who listened. [pay candle for hint]
    - "A girl hanged for a [salt: pocketful of oats] has them still. Will you carry them to her brother? [pay charm for scout]"
    - From under the threshing floor, a man asks whether the harvest was good. He was promised that it would be. [pay hp for hint]
    - "The watchman who [iron: barred the doors] can still hear knocking. He asks you to listen, and tell him who it is. [pay candle for calm]"
    - An old woman walked into the snow to leave more for the rest. She wants to know if they lived. [pay charm for calm]
    - "A [flame: face in the sheaf] says that it has fed you all your life. It asks for something in return. [pay hp for scout]"
    - Eyes shut, a ploughboy asks you to describe a meal, slowly, from the bread to the end. [pay candle for scout]
    - "The neighbour who [name: told the reeve] where the seed was hidden got one loaf for it. Would you have held out? [pay charm for hint]"
    - A widow lays a place for you at a bare table. She begs you to eat, and to praise it. [pay hp for calm]
    - "Someone is [flame: crying in the oven], where it was last warm. He asks if you could light it again. [pay candle for hint]"
    - A dead steward reads out the names of those he refused. He begs you for anything that he might give them. [pay charm for scout]
    - "The sower goes by with an [salt: empty sheet], casting nothing. He asks for anything at all that might take root. [pay charm for hint]"
    - A girl sent for bread came home too late with it. She asks you to go in ahead of her. [pay hp for scout]
    - "[iron: Hunger] sits on the mounting block, in the shape of a small boy. It asks to be picked up. [pay hp for hint]"
    - Six reapers stand bareheaded round a loaf. None can remember the blessing, and they may not eat until it is said. [pay candle for calm]
    cache:
    - Smoked meat hangs a yard above a starved man’s reach. You eat until your hands are steady, and do not look down.
    - Behind the sacks stands a crock of honey, sealed with wax. It closes your cuts as well as filling you.
    - The bread oven is warm, and holds forty loaves. You tear one open and breathe the steam.
    - Brown ale runs clear from the first cask that you try. Beside it are dried apples and a clean cloth.
    - You break the abbey’s seal on a meal cask. It would have kept a household for a month.
    - Deep in the hay, a hen has hidden a dozen eggs. You drink them raw, then sleep a little, dry and warm.
    - "A reaper’s dinner waits under a stook: cold bacon, an onion, a stone bottle of cider. He never came for it."
    - Oatmeal fills a chest to the lid, with butter in a tub alongside. You eat until the cramp leaves your belly.
    stranger:
    - "A gleaner is too weak to lift the sack that she has stolen. Carry it, and have [iron: her sickle]."
    - "Pinned under a cartwheel, a drover begs you to put your back to it. He offers [salt: the salt from his pouch]."
    - "A baker’s widow has crawled into the hot oven, after crumbs. Pull her out. She gives [flame: a coal in a pot]."
    - "A runaway clerk wants the tithe roll pulled from a spiked chest. He tells you [name: the reeve’s christened name]."
    - "Blood must go on the seed before a farmer dares sow, and his is too thin. He pays with [iron: a coulter nail]."
    - "A boy is sinking in a grain chute, and rats have found him. Reach in, and he shares [flame: his rushlights]."
    - "The meat salter’s hands have split. Work the brine for her, cuts and all, and take [salt: a block of grey salt]."
    - "An old reaper asks you to cut the last sheaf in his place. He will teach you [name: what to call it]."
    bearings:
    - notched on a hazel tally
    - stencilled on a meal sack
    - traced in spilled flour
    - plaited into a corn dolly
    - baked into the crust of a loaf
    - chalked on a wagon’s tailboard
    - trodden out in standing barley
    - branded on an ox yoke
    thresholds:
    - One parish could not pay in corn, so the abbey took the place itself. It stands here, behind the sacks.
    - The cart ruts leave the yard by a gate that you had not seen. They end where the tithe was gathered.
    - Rats have gnawed through the back of the barn. The air that comes in belongs to another part of the country.
    - A swathe has been mown through the rye, one person wide. At the end of it, the season is different.
    - Grain drains away through a hole in the floor, and uncovers the top of a flight of steps.
    table:
      prowler:
      - A barn rat drops from the beam on to your neck.
      - "Something made of [flame: straw] rustles after you, gaining."
      brute:
      - "A [name: bailiff] bars the way, flail in hand."
      - The tithe bull breaks out through his stall.
      hazard:
      - Loose grain gives way and drags at your legs.
      - "[iron: Harrow teeth] lie hidden under the chaff."
      spirit:
      - "A [salt: starved child] asks why the doors stayed shut. [pay charm for calm]"
      - A dead gleaner wants help to fill her apron. [pay candle for hint]
      cache:
      - Bread and dried meat are stacked to the roof.
      stranger:
      - "Shoulder a carter’s load, and earn [iron: a horseshoe]."
