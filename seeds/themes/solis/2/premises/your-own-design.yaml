premises:
  your-own-design:
    about: A tyrant with no memory must take it back to cure a plague.
    titles:
    - Your Own Design
    - Do Not Go In
    - The Tyrant’s Lock
    - A Note in Your Writing
    opening: "For seven years you have kept bees, and been liked, and remembered nothing earlier. Then red fever came to the village, and in your hat lining you found a note in your own writing: “If it comes back, the cure is in the labyrinth. So is everything you did.” You were the tyrant Autarch. You tore provinces from their beds to build this place round the <garden>, your private lawn, and at last you cut out your memory and hid it here behind every horror you owned. It is in three parts: the Mask, the Signet and the Journal. The cure comes back only with everything else."
    relics:
    - name: Mask
      text: The calm gold face in which you gave orders. It remembers what you did.
      scene: The Mask lies at the heart of a trap so cruel that you laugh, admiringly, before you can stop. You know just where to step. The gold is warm inside, and as you lift it, everything in the labyrinth kneels or screams.
      homecoming: On a beanpole, the Mask makes a fair scarecrow. A bee walks in at one eye and out at the other.
      power: Your horrors still cringe before it. [fight]
      burden: Its eyeholes are very narrow. [scout]
    - name: Signet
      text: The ring that sealed the warrants. It remembers who they were, every one.
      scene: You reach into a hole without knowing why, and the Signet slides on to your finger, into a groove you had blamed on hive work. Names begin to arrive. All around you, old machinery recognises its owner and starts up.
      homecoming: It takes soap to get the Signet off. You leave it on the grass, but the names stay with you.
      power: You can call each of the dead by name. [spirit]
      burden: They all know that you have it. [discord]
    - name: Journal
      text: A young doctor’s casebook. It holds the cure, and remembers why you first wanted to be obeyed.
      scene: The Journal is wrapped in a child’s blanket. Page one says that if people would only do as they were told, nobody need die of this. You still agree. You shut it quickly, and iron doors boom shut in answer.
      homecoming: The Journal falls open at a pressed yellow weed. The same plant is growing by your foot.
      power: The young doctor knew what to do for wounds. [heal]
      burden: You no longer feel entitled to run. [flee]
    characters:
    - name: Chamberlain Ferrule
      text: Your devoted servant, who has kept everything just as you left it. He longs to be frightened again.
      errand:
        ask: Chamberlain Ferrule begs you to inspect your private apartments. He has changed the flowers every day.
        done: There is a cot, a desk, and no mirror. In the desk is the key to all your own traps.
        ending: Chamberlain Ferrule brings the robes. Your last order is that he unlock every cell but one, and wait in that.
        gain: pathfinding
      scenes:
      - Chamberlain Ferrule bows to the ground and begs to report that the prisoners have been dusted.
      - Chamberlain Ferrule brings your favourite dish. You have never heard of it, and it is the best thing you ever tasted.
      - "“You wept, the last night,” says Chamberlain Ferrule, with distaste. “One doll, in a ditch. After all we had achieved.”"
      - Chamberlain Ferrule wonders who can have carried the fever to so remote a village. He has been so lonely, Majesty.
    - name: Katrin Orlow
      text: She has hunted the Autarch for seven years. She takes you for a fellow victim, or seems to.
      errand:
        ask: Katrin Orlow tells you of a ditch, and says that anyone who hated the Autarch would want to see it. She watches you closely.
        done: A doll lies there, with ANNIKE stitched on its apron. You make yourself stay. Nothing else in here can be as bad.
        ending: You bring Katrin Orlow the doll, and say, “Annike. She was five.” Her knife stays where it is.
        gain: spirit
      scenes:
      - Katrin Orlow pulls you out of the way of a falling blade, and asks whom you lost.
      - Katrin Orlow tells you about her town, street by street. You catch yourself about to correct her.
      - "“I found the monster three years ago,” says Katrin Orlow, sharpening her knife. “I bought a jar of honey. There was nobody there to kill.”"
      - Katrin Orlow wants the Autarch to remember, and to say one particular name. She has not planned beyond that.
    - name: Posy
      text: Your neighbour’s girl, who helps with the hives. She has followed you here, and has begun to cough.
      errand:
        ask: Posy brought a jar of your honey, in case you were hungry, and dropped it when she was chased. She is very sorry.
        done: It has not broken. You eat some with your fingers, and it tastes of seven years of being liked.
        ending: Posy is sitting up by Sunday. She thinks about it, and takes your hand.
        gain: hp
      scenes:
      - Posy has brought your bee veil, in case you needed it. Her forehead is very hot.
      - Posy has drawn spectacles on a statue of the tyrant, and says that now it looks like you.
      - You give an order, in a voice you did not know you had. Posy obeys instantly, and afterwards will not take your hand.
      - "“You fish wasps out of the water butt,” says Posy, drowsily. “Even when no one’s looking. I’ve watched.”"
    echoes:
    - "A warning is painted here in your writing: YOU WERE HAPPY. GO BACK."
    - A seat has been cut here, at exactly the right height for your legs.
    - Every face has been chiselled off a long frieze, by someone left-handed, like you.
    - You are humming. It is an anthem, and it is about you.
    - Confiscated church bells and kites are stacked here, with an inventory that you have initialled.
    - A bee from home has come along, and sits on your collar.
    - A plaque thanks the Autarch for ending the fever. It appears to have been sincere.
    - Something chained in the dark hears your footstep and tries to make itself smaller.
    win: It all comes back, and it is you. So are the seven years. You walk home and brew the cure, and go from door to door with it until the last fever has broken. Then you tell them who you are. There will be a trial, and you will give the evidence yourself, every name. First they let you say goodbye to the bees.
    lose: Darkness takes you before the memory can, and you end as a beekeeper, more or less innocent. It is what you built the place to ensure. In the village they leave a lamp in your window for as long as there is anyone to fill it. They always said that you would do anything for them.
