biomes:
  lazar-house:
    blurb: The sick were locked in here. The sisters stayed with them, and death has not ended their rounds.
    places:
    - name: The Long Ward
      text: Sixty cots face an altar, so that all could see it lying down. The sheets are clean and tightly tucked. One bed has been turned back, and a hot brick put in it.
    - name: The Clapper Gate
      text: Wooden rattles hang inside the arch, one for each who entered. Here the burial service was read over them, while they stood and listened. Just beyond, someone has planted wallflowers.
    - name: The Vinegar Stone
      text: A hollow in the boundary wall is filled with sour wine. The village left food here, and took its pay from the bowl. Coins have lain uncollected for years, and the sisters still add more.
    - name: The Laundry
      text: Coppers steam in a low stone room, and bandages hang in curtains from the racks. Wet prints go to and fro across the flags. The water is changed while you are looking elsewhere.
    - name: The Physic Garden
      text: Sage, rue and poppy grow in square beds, without one weed. Each has a slate saying what it eases. The largest bed is marked for the cure, and has been kept dug and empty.
    - name: The Turning Hatch
      text: A barrel revolves in the wall, so that things could be passed in without touching. It is just big enough for a child of five. A blanket has been nailed inside, to soften it.
    - name: The Sisters’ Dorter
      text: Twelve plank beds stand in a row, with no blankets, for those went to the wards. None has been slept in. A roster on the door gives every name the night watch.
    - name: The Dispensary
      text: Blue jars climb to the ceiling, and nearly all are scraped clean. The scales are still moving. On the counter stands the last of the poppy, measured into doses that would kill.
    - name: The Clouded Spring
      text: Steps lead down into a cloudy spring, with a rope to hold. It never cured anyone, but it stopped the pain for an hour. The sisters’ knees have hollowed the edge.
    - name: The Covered Mirrors
      text: Every bright thing in this passage has been wrapped in sacking, even the basins. It was meant kindly. One cloth has been lifted at the corner, and a stool lies overturned below.
    - name: The Visiting Wall
      text: Two gratings face each other, six feet apart. On the inner side, the bench is worn to a shine. On the outer side it is nearly new.
    - name: The Forty Days
      text: Cells line a corridor, each with its days scored on the door. Anyone still well at the fortieth could leave. Most of the counts reach thirty-eight or thirty-nine, and then begin again.
    - name: The Physician’s Study
      text: A waxed coat and a beaked mask hang behind the door. His notes are in a firm hand, then a shaking one. The last pages were taken down by a sister, and are all apology.
    - name: The Children’s Room
      text: Low cots are drawn into a circle round the stove. A wooden horse has had its handles padded, for those without fingers. Somebody is humming, and the cradles rock in turn.
    - name: The Burning Yard
      text: Mattresses and clothes smoulder in a brick pit. Small things have been rescued from the pockets and laid on a ledge, each with a name. Most are children’s.
    - name: The Lepers’ Chapel
      text: The floor slopes to a drain, and the saint above the altar has sores. Long tongs lie ready for giving the bread. They have rusted, because the sisters used their hands.
    - name: The Night Desk
      text: A shaded lamp stands where four wards meet. The book beneath it records who woke, who drank and who was afraid. The ink of the latest line is wet, and notes your arrival.
    - name: The Airing Walk
      text: Wheeled chairs are ranged along a south wall, with rugs folded on them. From here the patients could see the smoke of their own chimneys. One by one, those chimneys stopped smoking.
    - name: The Bricked Ward
      text: One doorway has been walled up, on the bishop’s order, with the worst cases behind it. Two sisters chose to be on that side. A tray is still left here every evening, and emptied.
    - name: The Broth Kitchen
      text: A cauldron has simmered here since the house was founded. Spouted cups wait in rows, each with a thread of different colour. All but three of the threads are cut.
    - name: The Dead Cart Door
      text: A ramp runs down to a low gate, greased so as not to wake anyone. The wheels of the barrow are bound with felt. A sprig of rosemary lies ready on the boards.
    - name: The Orchard Graves
      text: Numbered pegs run away under the pear trees, into the thousands. Twelve graves at the end have been dug and never filled. The sisters will lie down when the wards are empty.
    prowler:
    - "A [name: fevered man] is tearing up his sheet to make a rope. He takes you for the porter, and fights."
    - Black rats are dragging a poultice under the floor. Their fleas reach you first, and the rats follow.
    - "[flame: Soiled bandages] have crawled from the basket and are winding themselves round nothing. One end finds your wrist, and tightens."
    - The barber’s boy has bled a whole ward to death, and cannot stop. He sees your colour, and comes with the lancet.
    - "A jar has broken, and its [salt: leeches] are crossing the ward from bed to bed. Yours is the only pulse."
    - A hired nurse is going through the pillows for coins. She picks one up and comes softly towards your face.
    - "A [iron: small grey hag] squats on a sleeper’s chest, drinking his breath. She springs across to a stronger pair of lungs."
    - One patient is smearing his sores on the latches, so as not to die alone. He runs at you with open hands.
    - "A [flame: grey breath] leaves a dead man’s mouth, and passes from cot to cot. You hear it quit the nearest bed."
    - A gaunt cat is worrying at the fingers of a man too weak to move. Driven off, it goes for your face.
    - A poisoner is dosing the sick, for heirs who will not wait. He breaks the bottle and holds it by the neck.
    - "A [name: sleepwalking girl] carries a pair of shears from cot to cot. She is cutting the marks off people."
    - "An [salt: armless corpse] is working itself out of the surgeon’s pit. Its teeth close on your belt."
    - Gulls are tearing at a man left out in the yard. One breaks away, red to the neck, and stabs at you.
    - "A watchman paints a red cross on each door. He daubs one on your chest, then lowers his [iron: halberd]."
    - A beggar is scraping his sores with a potsherd. He sees your whole skin, and cannot bear it.
    brute:
    - "The [name: surgeon] is working down the ward with his saw, taking sound limbs with the rotten. He points you to the table."
    - The porter is dragging a runaway back by the hair. Nobody who has come in may leave, and he has seen you.
    - "The [iron: plague hag] is sweeping the corridor, and behind her the coughing stops. She lifts the broom towards you."
    - The corpse carrier stacks his barrow, and some of the load is moving. He reaches for you with the hook.
    - "A [flame: heap of plague bedding] has risen from the yard, and is smothering the cots one by one. It sags towards you."
    - A leper knight drills alone in the cloister. He feels no wound, and has waited years for someone to kill him fairly.
    - "The [salt: beaked physician] is opening the living, to find the sickness. His lenses, with nothing behind them, turn to you."
    - A man in the last frenzy has burst his straps, and killed the orderly. He is breaking down the door between you.
    - Flagellants have forced the gate, and their leader is flogging the sick for their sins. He turns his chains on you.
    - "The [name: founder] has left his marble tomb, and is crushing the sick in their cots. He finds fever on you."
    - "All the [salt: sickness] ever washed off here has gathered in the drain. It is lifting the grating with its back."
    - A soldier sent to burn the place is piling straw against the doors. He cannot let a carrier out.
    - "The [flame: fever] walks the ward as a tall red man, touching each brow. Two sisters cling to him in vain."
    - A swollen hog, fed on the dressings, is rooting under the cots. It overturns one and sees you behind it.
    - "Those from the sealed ward have dug through, joined by their [iron: shared chain]. They are making for the gate, over you."
    - The bath attendant holds a patient under, counting slowly. He lets the body drift, and wades towards you.
    hazard:
    - "A sister bars the way with her arm, then fades. Beyond her, the [flame: air of the ward] is thick and brown."
    - The copper is boiling over, and its brickwork has split. Scalding water spreads across the only passage.
    - "Used [iron: lancets] have been swept into the rushes on this floor. You see one glint, just beside your foot."
    - Brimstone pans have been lit to cleanse the room, and the doors are closing. Pasted paper seals the windows.
    - "The straw in this passage is hopping. A [salt: dead rat] lies every few feet, and you are bare at the ankle."
    - Shelves of jars are tilting from the wall. What has dripped from them is eating a hole in the flags.
    - "Poppy smoke drifts from a brazier, and your eyelids drag. [name: A voice bids you lie down], among sleepers who are not breathing."
    - The boards over the plague pit have rotted from beneath. One is bending, and the stench comes up through it.
    - A bed hoist hangs in the stairwell, loaded with iron. The hand that holds the rope has been dead for days.
    - "Two cups stand by the pump, one chained and one loose. You have drunk before you notice the [salt: cross on the handle]."
    - The town’s archers shoot at anything that shows above this wall. For ten yards, the wall is down.
    - The dead are stacked to the roof above the ramp. You are halfway up it when the prop that holds them cracks.
    - "[iron: Restraining straps] stir on the cots to either side. The aisle is narrow, and their buckles are open."
    - "The [flame: chill] takes you all at once, and the corridor stretches. There is a stair somewhere ahead, and you see two."
    - "A voice is [name: reading the burial service] over you, as for all who enter. Your fingers are going numb."
    - Wind has got into the burning pit. Flaming rags are coming down over the yard, each one full of the sickness.
    spirit:
    - A sister died on her round, and hears the sick still calling. She begs you to go to them with her. [pay candle for calm]
    - "A man with [name: no face left] asks if his wife is at the grating today. She married again long ago. [pay charm for hint]"
    - No one has touched this girl since she was seven. She asks you to take off your glove. [pay hp for calm]
    - "The [salt: pedlar who brought the sickness] asks how far it went. His own children lay on that road. [pay hp for hint]"
    - A novice ran away on the worst night, and has returned to this door. She asks you to walk in with her. [pay candle for scout]
    - "A boy is afraid of the [flame: dark between the rounds]. He asks you to stay until the sister comes. [pay candle for calm]"
    - The prioress had medicine for one, and forty in need. She asks you to hear how she chose. [pay hp for scout]
    - "A woman was sent here with a harmless rash, and caught the rest. She asks you to [name: declare her clean]. [pay charm for calm]"
    - "A husband [iron: nailed up his own door], with his family inside. He asks you to draw the nails, by hand. [pay hp for hint]"
    - An old leper wants to send his daughter something that he has never touched. He has nothing of the kind. [pay charm for scout]
    - The doctor asks you to try his last mixture. There is nobody else left, and he has to know. [pay hp for scout]
    - "A sister holds a [salt: basin], and asks to see the hurt that you have been hiding from everybody. [pay hp for calm]"
    - "A mother asks you to look in at the children’s room, and tell her [flame: which cot] is empty. [pay candle for hint]"
    - A man who lived when all his ward died has come back. He asks why it was him, and waits. [pay charm for hint]
    - A blind patient asks whether his village can be seen from the window. It was burned to stop the sickness. [pay candle for scout]
    - "[iron: Death] stands at the ward door, held back by one failing nun. She begs for anything that will bar it. [pay charm for scout]"
    cache:
    - Cool hands unwind your dressings and put on fresh ones. When you turn to give thanks, a door is closing.
    - A cup of barley broth is held to your lips. A cold hand steadies your head until it is finished.
    - You sit on a cot for a moment, and wake washed, with your shirt mended.
    - A pot of honey and comfrey stands open on a stool. Whoever it was mixed for has been carried out.
    - Someone kneels, unseen, and draws off your boots. The water in the basin is exactly warm enough.
    - A patient has saved his white bread under the bolster. His ticket says that it should go to whoever comes next.
    - Pears have been peeled and quartered on a clean plate. A grey sleeve withdraws through the wall.
    - A sister sets your wrenched shoulder with one pull. You can see the lamp through her, and she looks very tired.
    stranger:
    - "The last living sister needs help to turn a heavy, thrashing man. She gives you [iron: her scissors]."
    - "A leper asks you to dress his sores, which nobody will. He offers [salt: the salt kept for his burial]."
    - "Sit up with a raving child, and bear her scratches. Her father presses on you [flame: the night light]."
    - "A dying scholar needs blood to last until morning. With it he finishes, and tells you [name: the sickness’s true name]."
    - "A gravedigger with no fingers asks you to break the frozen ground. He has no more use for [iron: his pick]."
    - "A laundress has fainted against the boiling copper. Drag her clear, and take [salt: the salt that she wears against fever]."
    - "An apothecary must test a dose on somebody strong. Your fee is [flame: a burning pastille] that clears bad air."
    - "A woman shut in by mistake cannot climb the spiked wall. Lift her over, and have [name: her letter of health]."
    bearings:
    - inked along a clean bandage
    - chalked at the foot of a cot
    - rattled out on a clapper
    - written on a medicine label
    - murmured by a passing sister
    - stitched into a pillow slip
    - entered in the night book
    - breathed on a cold pane
    thresholds:
    - A dying man talked of one place all night, and the sisters could refuse him nothing. It is behind the screen.
    - This door is kept shut with wax and a red cross. The first patient came from the other side of it.
    - Past the last cot, the ward goes on into somewhere else that needed nursing. The sisters have not reached it yet.
    - Patients dug a tunnel with their spoons, towards home. It came out here instead.
    - A sister waits with a lamp beside a gap in the wall. She may go no farther, but she holds it high.
    table:
      prowler:
      - "A [name: delirious patient] flies at you."
      - Rats boil out of a mattress.
      brute:
      - "A [salt: plague corpse] rises in its sheet."
      - An orderly comes to strap you down.
      hazard:
      - "[flame: Foul air] pours from an opened ward."
      - The wet stair is strewn with broken phials.
      spirit:
      - A dead patient asks you to hold his hand. [pay hp for calm]
      - "A sister begs something for [iron: her poor]. [pay charm for hint]"
      cache:
      - Unseen hands bind your wounds.
      stranger:
      - "Carry a lame man in, for [flame: his candle]."
