premises:
  the-bower:
    about: A giant bird, the last of his kind, steals towns to court a mate.
    titles:
    - The Bower
    - Everything Blue and Shining
    - The Last of His Kind
    - A Very Large Courtship
    opening: A bird the size of a cathedral has been stealing places. He lifts them whole, with the people inside, and arranges them by colour round the <garden>, over which he has hung a small sun that caught his eye. It is a bower. He is courting, and each spring that no mate comes, he concludes that it needs one more town. No mate will come, for he is the last. Tomorrow he starts on the capital. The army has failed, so the Queen has sent for you, who do bird impressions at fairs. With the Whistle, the Plume and the Egg, you might get close enough to tell him.
    relics:
    - name: Whistle
      text: Carved from the throat bone of the last hen. It is the only voice he will listen to.
      scene: The Whistle lies in a hunter’s pack, beside the hunter’s flattened hat. You only breathe near it, and it gives one low, enquiring note. There is a silence. Then, miles off, something enormous drops what it was carrying.
      homecoming: You rest the Whistle in a forked branch, until it is wanted. The breeze plays it softly, and every sparrow turns to look.
      power: A soft note on it settles everything down. [calm]
      burden: He comes looking for the hen. [grace]
    - name: Plume
      text: A plain brown feather, as long as an oar. Whoever wears it will be looked at before being eaten.
      scene: Among heaps of sapphires and blue glass, the Plume has the place of honour. It is the only drab thing he owns. You ease it out of the arrangement, and he begins tearing up streets to see where it has gone.
      homecoming: Stuck upright in the lawn, the Plume casts the shadow of a whole bird, with her head on one side.
      power: It bears you over any drop. [pathfinding]
      burden: It is as long as an oar, and as handy in a fight. [fight]
    - name: Egg
      text: Cold, speckled and heavy as a cheese. He took it for an ornament, never having seen one.
      scene: The Egg has been sorted in with some doorknobs. It is stone cold, yet when you put your ear to it you are not quite sure. You button it inside your coat, spoiling the pattern, and a shriek shakes down dust.
      homecoming: You bed the Egg in grass clippings, directly under the sun. A little later, you find it has rolled over.
      power: It grows warm against you, and so do you. [heal]
      burden: You dare not run with it. [flee]
    characters:
    - name: His Nibs
      text: The bird, as his captives call him. He wants everything to be perfect for when she comes.
      errand:
        ask: His Nibs drops a blue door at your feet, and looks hard at a distant gap in the blues. He cannot reach it himself.
        done: You stand the door in the gap, and it is perfect. From here you can see how the whole bower is arranged.
        ending: His Nibs moves the blue door next to the nest, where he can look at it.
        gain: pathfinding
      scenes:
      - An eye like a rose window lowers itself beside you. His Nibs considers, picks you up, and puts you down a yard to the left.
      - His Nibs is rehearsing his dance. He has never seen it done, and keeps stopping where her part would be.
      - From overhead come a bowstring’s twang, a hen’s cry and a long fall. His Nibs is a fine mimic, and cannot forget it.
      - His Nibs plucks out one of his few remaining feathers to stop a draught. As long as he is building, she is only late.
    - name: Professor Olatunde
      text: A naturalist, twenty years in hiding here. She wants one more season of observations.
      errand:
        ask: Professor Olatunde asks you to find the blind where her hunter lay, and bring away what he left. She has never been able to.
        done: It is a crossbow, with one bolt gone, and her own receipt. You burn the receipt.
        ending: In the sixth week Professor Olatunde hears tapping, and for once in her life writes nothing down.
        gain: fight
      scenes:
      - A bush sneezes, and proves to be Professor Olatunde. She corrects your accent; you have been saying “worm”.
      - Professor Olatunde shows you her great book. The plate of the hen is wonderfully detailed, and was clearly drawn from something lying still.
      - "“I paid for one specimen,” says Professor Olatunde. “I thought there were thousands. I’ve stayed so that he has somebody looking at him.”"
      - Professor Olatunde is patching the bird’s injured foot with a mainsail while he sleeps. She asks you not to call it interference.
    - name: Mayor Bunnage
      text: Carried off with his entire town. He demands to be put back, though less loudly every year.
      errand:
        ask: Mayor Bunnage needs somebody impartial to view his town from a distance, and say frankly whether it is beautiful. He gives you the spot.
        done: Seen from here, between two other greys, it is. The council has left a hamper, in case you needed persuading.
        ending: Mayor Bunnage reads out your report and holds a vote. His town stays.
        gain: hp
      scenes:
      - Mayor Bunnage has been placed on a pedestal because of his blue waistcoat. He is outraged, and has had it pressed.
      - Mayor Bunnage is building a giant crossbow out of pews. He has been about to finish it for six years.
      - "“We were a dreadful hole,” confides Mayor Bunnage. “Coaches used to speed up. Then out of the whole world, he picked us.”"
      - A lava flow took his town’s old site a week after the theft. Mayor Bunnage has been wondering about that.
    echoes:
    - Stolen front doors have been laid out here, shading from navy to forget-me-not.
    - A shadow passes over, and takes a full minute about it.
    - The twigs woven along this edge are ships’ masts.
    - Fresh flowers have been left here, with the meadow attached.
    - A cavalry regiment’s helmets are set out in a tasteful spiral.
    - One long call rolls through the labyrinth. A gap follows, just the length of an answer.
    - You wade through moulted down, much of it grey.
    - "Residents have put up a warning: WEAR BROWN."
    win: "You put on the feather and blow the only phrase you are sure of, the one hens use at dusk: enough now, come and rest. The bird knows quite well what you are. He dances for you anyway, right through, and then sits down on the Egg. The capital is spared. You go back to the fairs, but there is one impression that you never do again."
    lose: In the dark, a beak picks you up very gently and tries you in several places. You look best beside the cornflowers. Next morning the capital rises from its foundations with all its bells ringing, and is set down to the east of you. He steps back to judge the effect. Perhaps it needs one more.
