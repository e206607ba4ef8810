premises:
  the-house-of-memory:
    about: An imaginary friend searches an old traveller’s failing memory.
    titles:
    - What Oriane Knew
    - The House of Memory
    - One Clear Morning
    - A Friend from Before
    opening: "Oriane Vesk was the greatest traveller of her age, and never took a note. She built a labyrinth in her head instead, with a district for every country and, at its centre, the <garden> where she played as a child. She is eighty-six now. The corridors have come loose, and things she once read about are roaming them. Tomorrow her daughter visits for the last time before sailing, and Oriane will not know her. Three memories would do it: the Spoon, the Ribbon and the Lullaby. There is only one inhabitant old enough to be sent. You are her imaginary friend, and she has not needed you for eighty years."
    relics:
    - name: Spoon
      text: A horn spoon with tooth marks. It holds her daughter’s face, cross and covered in porridge.
      scene: You find the Spoon misfiled among the weapons of a mountain tribe. In its bowl a baby scowls up at you, upside down. When you pocket it, she forgets the mountains, then the tribe, and the distance caves in.
      homecoming: You stand the Spoon in the sandpit. Overhead, an old voice remarks that somebody used to hate porridge.
      power: There is always a little porridge on it. [heal]
      burden: A cross baby’s yell goes with it everywhere. [grace]
    - name: Ribbon
      text: Green, from a school prize day that she missed. Her daughter’s name is stitched along it.
      scene: The Ribbon has been pushed to the very back of a drawer, and the drawer nailed shut. Oriane lost this one on purpose. You prise it free, and shame goes through the labyrinth like a hot wind.
      homecoming: Tied to the swing, the Ribbon flutters. The little sun tries a first syllable, and gets it right.
      power: Tied to things, it reminds them where they belong. [pathfinding]
      burden: Guilt stirs wherever it goes. [discord]
    - name: Lullaby
      text: Four lines, made up on a bad night with the croup. All the love is kept in it.
      scene: Something is bumping about under an upturned basin. It is the Lullaby, worn down to the tune. You hum until the words come back and it climbs into your mouth. Everything it was keeping asleep wakes up.
      homecoming: You sing the Lullaby to the apple tree. Far above, a spotted hand begins to tap time on a blanket.
      power: Hum it, and the corridors lie still. [calm]
      burden: It makes you so sleepy. [fight]
    characters:
    - name: Young Vesk
      text: Oriane at thirty, sunburnt and magnificent. She wants the remaining room kept for her discoveries.
      errand:
        ask: Young Vesk will give up one river to make room, if somebody sees it first. She tells you where it runs.
        done: It is the loveliest river in the world. You look until you have its whole country by heart, and then it is gone.
        ending: Young Vesk has given up every river she ever found. She says that it is the farthest she has been.
        gain: pathfinding
      scenes:
      - Young Vesk strides by, naming rivers. She gets through five, falters, and names the first one again, louder.
      - "“I crossed the White Waste alone,” says Young Vesk. “Any fool can have a baby. Why should that be the bit we keep?”"
      - Young Vesk sits on a packed trunk, listening to a child cry. “I was frightened of it,” she says. “Deserts were easier.”
      - You surprise Young Vesk burning her own best journey to keep the dark off a small shoe. She dares you to mention it.
    - name: Mrs Visitor
      text: A nice woman with a blurred face, who brings plums. She seems to be hoping for something.
      errand:
        ask: Mrs Visitor brought plums last week too, and thinks that they were put down somewhere and forgotten. She would hate them to be wasted.
        done: Thirty years of plums are here, every bag kept and dated. You eat until you are more real than you have been since the nursery.
        ending: Mrs Visitor is told where all the plums went. She lets the ship sail.
        gain: hp
      scenes:
      - Mrs Visitor appears, straightens your collar, and asks if you know who she is. She says that it doesn’t matter.
      - Thinking herself unheard, Mrs Visitor says that she prefers her mother like this. This one is always pleased to see her.
      - Mrs Visitor is reading aloud from Oriane’s famous book. At the index she looks herself up, from habit, and finds nothing.
      - "“I’d stay, if she asked me,” Mrs Visitor tells a nurse you cannot see. “Me, though. She’d have to be asking me.”"
    - name: Mr Thingummy
      text: A soft, grey gentleman who takes things away. He considers it a mercy, and is sometimes right.
      errand:
        ask: Mr Thingummy has taken something away that he is not sure was a mercy. He tells you which dust sheet it is under.
        done: It is your own name, as she used to say it. You put it on, and it still fits.
        ending: Mr Thingummy sits down on his barrow, and lets them have until autumn.
        gain: spirit
      scenes:
      - Mr Thingummy is wheeling off the word for elbow. He tips his, you know, the thing on his head.
      - "“Her husband’s drowning,” says Mr Thingummy, patting a sack. “Every night for fifty years. She slept beautifully yesterday. Shall I put it back?”"
      - Mr Thingummy measures you for a dust sheet. There is no hurry, he says. The oldest memories always go last.
      - You find Mr Thingummy stuck, tugging at the smell of a newborn’s hair. It will not shift, and he looks rather relieved.
    echoes:
    - A signpost points three ways, to Whatsit, That Place and Where We Had the Fish.
    - The same pair of spectacles has been put down here seventeen times.
    - An enormous, kindly voice asks whether we have finished our soup.
    - A crayon portrait of you is pinned up here. It explains your hands.
    - A patch of the view has worn through, and shows a bedroom ceiling.
    - Pencil marks record a child’s height, with gaps of two or three years between them.
    - Foreign verbs lie about on their backs, legs feebly waving.
    - Everyone in this wedding picture has been given the same face, to save trouble.
    win: Morning comes. Oriane looks up at the nice woman by the bed and says, “Marguerite, I missed your prize day. Don’t go.” It does not last, but it lasts long enough. The districts go out one by one, and when there is nothing left but the lawn, a girl of six is waiting there beside you. She takes your hand and asks what you want to play.
    lose: You go quietly, like a word from the tip of the tongue. In the morning a woman sits for an hour by the bed, then buttons her coat and catches the tide. Oriane thinks her charming. Afterwards she asks the nurse to set out a second cup, for a friend, but cannot think who.
