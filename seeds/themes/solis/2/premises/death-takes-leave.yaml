premises:
  death-takes-leave:
    about: Death has gone into hiding, and a midwife must fetch him back.
    titles:
    - Death in Hiding
    - The Missed Appointment
    - No Funerals Since March
    - An Errand for the Midwife
    opening: Nobody has died since March. At first there were parties. Now the battlefields are full of men asking the time, the old lie worn as thin as soap, and the wasps are beyond belief. Death has gone to ground. He has dragged together every place where he was ever made welcome, tangled them round the <garden>, and thrown away his Scythe, his Bridle and his List. Even here, what is killed only lies down and waits. Bring the three together and he must resume his round. The doctors dared not go. You are a midwife, and have met him across a great many beds. Sometimes you even won.
    relics:
    - name: Scythe
      text: Smaller than in the pictures, and so sharp that it has never hurt anyone.
      scene: The Scythe has been used to prop up a washing line. Its handle is worn to the shape of a careful grip, much like your own scissors. As you take it down it nicks the air, and everything nearby remembers it is mortal.
      homecoming: You lean the Scythe against a tree. One brown leaf, which has hung on since March, lets go with a sigh.
      power: It parts whatever you point it at. [fight]
      burden: It is awkward to run with. [flee]
    - name: Bridle
      text: Plain grey rope. With it he can reach every bedside in the world on the same night.
      scene: Buried in a bin of oats, the Bridle is so cold that it sticks to your fingers. One bell is sewn to it, so that he never comes wholly unannounced. It rings, and all the labyrinth bolts at once.
      homecoming: Dew turns to frost where you hang the Bridle. Something large and tired blows softly down the back of your neck.
      power: It knows the short way to everywhere. [pathfinding]
      burden: A pale horse is following it, and you. [grace]
    - name: List
      text: Everyone, in order. He must take them as they come, and he has stopped at the next name.
      scene: The List is stuffed into a crack, miles of it, crossed off in a steady hand. Beside the next name are many small dots, where a pen has rested. You roll it up without reading ahead, and a long moan shakes the ground.
      homecoming: You weight the List with a flowerpot. The wind turns up one corner, and you look firmly at the roses.
      power: You can greet anyone by their full name. [spirit]
      burden: You cannot stop reading it as you walk. [scout]
    characters:
    - name: Mr Sallow
      text: A thin gentleman in a straw hat, who says that you have mistaken him for someone else.
      errand:
        ask: Mr Sallow left something in the snow once, and has never been able to go back and look. He asks it as a stranger would.
        done: There is an empty cradle, and a line of small footprints, growing longer, going away. She lived. Nothing dead can frighten you now.
        ending: Mr Sallow asks what you found in the snow. You tell him, and he has to borrow your handkerchief.
        gain: spirit
      scenes:
      - Mr Sallow is trying to grow cress. He asks you, as a professional, how one gets things to start.
      - "“The miller’s twins,” says Mr Sallow, forgetting that he is a stranger. “You fought me for two nights. I was so glad.”"
      - Mr Sallow once called on a mother and found her baby alone in the snow. There was nobody to hand it to. He changes the subject.
      - Mr Sallow asks what you say to the families, afterwards. He has always had to leave before that part.
    - name: Evermay
      text: A cheerful woman of ninety-four with a bad heart. She is looking for her father.
      errand:
        ask: Evermay has put her packed bag down somewhere, and will not go without it. She remembers where, but it is a long way on that heart.
        done: It holds a nightdress, a drawing of a thin man, and her heart drops, labelled FOR THE MIDWIFE, I SHAN’T NEED THEM.
        ending: Evermay goes first, bag in hand, in the middle of teasing her father about his hat.
        gain: hp
      scenes:
      - Evermay is resting on her stick, blue at the lips. Her father has run off, she says, and at his age too.
      - Evermay learned her letters from gravestones and rode to school on a white horse. She thought that everybody’s dad was cold.
      - "“It’s me next, you know,” says Evermay. “I peeked when I was twelve. I’ve had my bag packed since February.”"
      - The pain catches Evermay, and she grips your hand until it passes. “Don’t tell him it hurts. Or do. Would that be cruel?”
    - name: Private Ludd
      text: Shot through in April, and in no hurry at all. He would like you to fail.
      errand:
        ask: Private Ludd dropped the other sock where he was hit. Fetch it, he says. It will take you ages, with luck.
        done: The sock is on the wire, beside his bayonet. You take both, and find that you have not hurried.
        ending: The backlog is taken very slowly towards the end, so Private Ludd holds his daughter for an hour. She has both socks on.
        gain: fight
      scenes:
      - Private Ludd gives you wrong directions, then runs after you, whistling through the hole, to say that he is sorry.
      - Private Ludd is eating his first orange. He is nineteen, and has a list of his own.
      - "“She’s due at harvest,” says Private Ludd, showing you a tiny sock. “I only want to see it. Couldn’t you walk slower?”"
      - Private Ludd has been carrying water to the rest of his company. They would rather die, and he is beginning to understand.
    echoes:
    - A mayfly goes by with a long white beard.
    - Hundreds of hourglasses have been laid on their sides and wedged with socks.
    - Letters addressed to Death are heaped here unopened. Most begin “Dear Sir, my mother”.
    - A rocking horse stands in a corner, carved by someone who knew horses from the skeleton outwards.
    - A black robe has been shoved out of sight, with barley sugars in the pocket.
    - You pass an empty sickbed, and the chair where Death sat when he was early.
    - A goose, plucked and stuffed, hurries past on business of its own.
    - Birthday cards hang on a string, ninety-four of them, each in the same steady writing.
    win: "Death comes across the lawn with his hands in his pockets. He cannot do it, he says, so you show him how, as you would any frightened father: sit here, hold her head, tell her she is doing well. That night the whole world breathes out. At harvest you are called to a hard birth, and win. Across the bed, your colleague nods."
    lose: A thin gentleman kneels by you in the dark and says that he is very sorry, but he is not working at present. He folds his jacket under your head. Outside, the babies go on arriving without you, and nobody leaves to make room. It is going to be a long year, and so is the next.
