premises:
  ready-or-not:
    about: A children’s game of hide-and-seek has lasted fifty years.
    titles:
    - Ready or Not
    - The Longest Game
    - All In, All In
    - Counting to a Hundred
    opening: "Fifty summers ago, the children of your street played hide-and-seek so well that the world made room. Each wished for a better hiding place, and got one: whole districts, borrowed from anywhere, unfolding round the <garden> where you stood counting. Then your mother called you in for tea, and you went. Twelve children never came home. Now the last of their parents is dying, and you have climbed back through the fence on your bad knees. The rules are plain. Bring the Scarf, the Tin and the Conker to base, and you may call everyone in. Nobody else can do it. You are still It."
    relics:
    - name: Scarf
      text: The blindfold you wore to count. Whoever holds it is the seeker, and must be answered.
      scene: The Scarf is knotted round a post, at the height of a child’s eyes. It smells of your mother’s kitchen. You pick the knot loose, and from every direction comes the scuffle of things finding better places to hide.
      homecoming: You tie the Scarf where you once stood counting. The bark beside it has kept two small, clean handprints.
      power: Whoever you question must answer. [spirit]
      burden: It keeps slipping over your eyes. [scout]
    - name: Tin
      text: A dented treacle tin. One good kick sets every player free, however far off they are hiding.
      scene: A chalk ring surrounds the Tin, and round that run fifty years of footprints, where children crept close and lost their nerve. You lift it out. A pebble rattles inside, and the whole labyrinth hisses at you to shush.
      homecoming: The Tin settles into its old dent in the turf. Your right foot, without being asked, takes a step back.
      power: There is treacle in it yet, and you feel eight again. [heal]
      burden: It clanks, and gives you away. [grace]
    - name: Conker
      text: The prize, victor of sixty fights. It goes to the best hider, and no game ends without a winner.
      scene: The Conker hangs by its bootlace among the shattered remains of its rivals, a cannonball included. As you unhook it, it swings once against the ground. The crack runs away under your feet and keeps on going.
      homecoming: You hang the Conker from a low branch. Out beyond the gates, several voices start arguing about who deserves it.
      power: It has never lost a fight. [fight]
      burden: Everything here wants a go at the champion. [discord]
    characters:
    - name: Tibby Scrope
      text: Your best friend, aged eight. She wants to know what a grown-up is doing in the game.
      errand:
        ask: Tibby Scrope says that if you are really in the game, you will know where the den is. Go there and prove it.
        done: The password is still the same. Inside is her map of all the short cuts, with a space left for your name.
        ending: Tibby Scrope wins the Conker. She studies your grey head, then hands you half a toffee. “You took ages,” she says.
        gain: pathfinding
      scenes:
      - Tibby Scrope asks whether you have seen her friend, who is It. She describes someone brave and loyal, who would never just go home.
      - Two sandals stick out from behind a sack. “Go away,” whispers Tibby Scrope. “You’ll give me away, and it’s nearly teatime.”
      - Tibby Scrope has saved half a toffee for the seeker. She checks it for fluff, studies your face, and slowly puts it back.
      - "“I did hear them calling us for tea,” Tibby Scrope tells the ground. “I could have come out then. I wanted to win.”"
    - name: Big Corliss
      text: The eldest, who makes the rules. He has his reasons for never wanting to be called home.
      errand:
        ask: Big Corliss has buried something, and wants to know that it is still buried. He makes it a dare.
        done: It is a belt. You cut it into very small pieces, and are angrier, and stronger, than you have been for years.
        ending: Big Corliss hangs back until you mention the belt, and your spare room.
        gain: fight
      scenes:
      - A new rule has been chalked up, forbidding anyone tall. Big Corliss stands beneath it, bending his knees a little.
      - Big Corliss is carrying a sleeping five-year-old to a drier hiding place. He does the rounds of all of them, every night.
      - Your buckle clinks, and Big Corliss throws an arm over his head. Afterwards he asks, carelessly, whether his father is alive.
      - "“I made the first wish,” says Big Corliss, fists ready. “Somewhere he’d never look. I didn’t know it would take the others.”"
    - name: Mrs Ottery
      text: The last parent. She lies abed at ninety, and searches the labyrinth in her sleep.
      errand:
        ask: Mrs Ottery put a dinner down somewhere, with a plate over it, and it will be getting cold. Could you take it nearer to him?
        done: You leave it by a likely cupboard. A small hand takes it in, and passes you back the dumplings, which he never liked.
        ending: Mrs Ottery wakes to find her son at the bedside, with an empty plate, and lives to see spring.
        gain: hp
      scenes:
      - Mrs Ottery passes in her nightgown, carrying a plate with another plate on top. She has kept it warm this long.
      - You can see through Mrs Ottery today. She asks you to do the calling for a while, as her voice is going.
      - A boy holds his breath as Mrs Ottery walks by. She stops. “Is it him? I’ve worn out my memory of his face.”
      - "“Your mother saw the street changing,” says Mrs Ottery. “She had time to shout one name. I never forgave her for being quicker.”"
    echoes:
    - A chalk arrow points one way. Underneath, in different writing, is the word FIBBER.
    - Something giggles overhead, and is elbowed.
    - You find a den made of coats, with a name tape sewn into every collar.
    - Hopscotch squares run off into the gloom. The nearest is numbered 18,204.
    - A child’s voice is counting, far away. It is yours, and it skips the seventies.
    - One knee sock lies here, darned with cobweb by very small stitches.
    - A poster offers a reward for twelve children. They have drawn moustaches on each other.
    - For a moment it is a summer evening, and you can smell onions frying.
    win: You kick the Tin over the sun and bellow them all in. They come out of drains and wardrobes and the tops of trees, blinking, scabbed and furious at the wait. You count twelve, and count again. Behind them the borrowed districts fold away, until there is only a bit of waste ground and a fence. Down the street, somebody is calling you in for tea.
    lose: It gets too dark to play. You lie down somewhere out of the way, and it turns out to be a wonderful hiding place. In your old street, a neighbour draws the last parent’s curtains. Twelve children hug their knees and keep perfectly quiet, each thinking that the seeker must be very close by now.
