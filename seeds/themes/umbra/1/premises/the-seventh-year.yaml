premises:
  the-seventh-year:
    about: Nine children are taken to pay a village’s old debt, and one of them is your sister.
    titles:
    - The Seventh Year
    - Nine Empty Beds
    - What Aldmere Owed
    - The Grey Shepherd’s Flock
    opening: In a famine, the elders of Aldmere asked the Grey Shepherd for bread, and did not ask the price. He has come for it every seventh year since. Last night nine children rose from their beds and followed him barefoot off the edge of the parish. Your sister went last, and looked back. The village has already set out the funeral cakes. But a bargain can be unmade where it was made, at the <garden>, if its three tokens are burned there. Find the Tally, the Crook and the Loaf. By morning the children will have forgotten that they were ever anything but his.
    relics:
    - name: Tally
      text: A split hazel rod, notched once for each child. There is room on it for many more.
      scene: The Tally stands upright in a heap of small nightshirts. Nine of its notches are still wet with sap. As you pull it free, your thumb settles in the last one, and far away a voice that has been counting stops.
      homecoming: The Tally burns from the old end. At each notch, you hear someone let out a breath.
      power: It leans towards the way the children went. [pathfinding]
      burden: He knows where his reckoning is. [grace]
    - name: Crook
      text: Black horn on an ash shaft. Its hook is the width of a child’s neck.
      scene: He has left the Crook across a gap, to keep something penned. The shaft is worn thin where he grips it, higher than you can reach. You drag it down. From every side comes the sound of dogs getting to their feet.
      homecoming: You break the Crook over the hearthstone. Out in the dark, a child asks where she is.
      power: His creatures cringe from it. [fight]
      burden: Its hook catches at your ankle when you run. [flee]
    - name: Loaf
      text: The first bread of the bargain, with one bite gone. It has never grown stale.
      scene: The Loaf lies on a cloth that you know, for your grandmother wove its fellow. It is still warm. You have eaten this bread all your life, and grown tall on it. When you lift it, the ground groans like a cart.
      homecoming: The Loaf blackens slowly. In Aldmere, the meal sinks by half in every bin.
      power: A crumb of it restores you. [heal]
      burden: Its smell draws every hungry thing. [discord]
    characters:
    - name: Elder Maud
      text: The last living maker of the bargain. She followed you in, on two sticks.
      errand:
        ask: Elder Maud holds out a wooden horse. Her own son went with the first nine, and she would not let him stop to fetch it.
        done: You find nine small hollows, long grown over, and set the horse in one. A hand too light to see presses yours.
        ending: Elder Maud tells the whole parish what was agreed, and by whom. She is buried with the first nine’s shoes.
        gain: spirit
      scenes:
      - Elder Maud sits getting her breath. “We had eaten the thatch,” she says. “I want you to know that we had eaten the thatch.”
      - Elder Maud is calling into the dark, offering herself instead. Her voice has worn down to a scrape.
      - With one stick, Elder Maud draws the Shepherd’s face for you. She rubs it out before she reaches the eyes.
      - Elder Maud recites every child who was taken, with their ages. She does it nightly, and has never dropped one.
    - name: Wether
      text: Taken fourteen years ago, and kept to lead the others. He wears a bell, and has lost his name.
      errand:
        ask: Wether once scratched his name on a slate, and hid it. His bell would betray him if he went back to look.
        done: The slate says EDWIN, with one letter backwards. Under it he drew all the Shepherd’s short ways, and you learn them.
        ending: You call Wether by his own name. He unbuckles the bell, and carries the smallest child home.
        gain: pathfinding
      scenes:
      - Wether holds his bell silent with one fist. Your sister is alive, he whispers, and still cries for you at night.
      - A grown man crouches in a child’s rags. Wether asks whether the house with the green door still keeps geese.
      - Wether blocks your way, shaking. He was told to lead you wrong, and knows what will be done to him if he does not.
      - Wether shows you the grey wool growing on his arms. It began, he says, when he stopped expecting anyone.
    - name: Joan Farrier
      text: Mother of twins, both taken. She went in before you, carrying a hammer.
      errand:
        ask: Joan Farrier has heard a child coughing in a pen, and cannot turn aside for someone else’s. She gives you her pincers.
        done: You draw the staples, and a boy crawls out and runs for the firelight. One long iron spike fits your hand well.
        ending: Joan Farrier shoes the whole parish’s thresholds with iron. She sleeps across her own, where the twins must step over her.
        gain: fight
      scenes:
      - Joan Farrier stands over a dead grey dog as big as a calf. She asks only which ways you have already tried.
      - Joan Farrier has found one red stocking. She cannot tell which twin’s it is, and she cannot get up from her knees.
      - You hear a lullaby, roared like a challenge. Joan Farrier stops after each verse to listen.
      - “I knew what year it was,” says Joan Farrier. “I could have moved away. The forge was doing well.”
    echoes:
    - Small bare footprints cross here in single file, evenly spaced.
    - Grey wool has snagged at the height of your waist. There is a ribbon in it.
    - A long whistle sounds, and your own legs try to obey.
    - Your sister has dropped another button for you to find.
    - Wheat has sprung up wherever the Shepherd set his feet.
    - Hurdles make a fold here. The trough inside holds bread and milk.
    - Children are singing a skipping rhyme, far off, and losing the words.
    - A milk tooth lies on a stone, put out in hope.
    win: The Shepherd comes to the edge of the light, and finds nothing there to show that he is owed. He stands a long time. Then he opens his coat, and they stumble out of it, blinking. Your sister does not know you until you say her name. Aldmere’s fields turn thin and stony that year, and everyone goes hungry to bed. All the beds are full.
    lose: The last thing you hear is a flock going by, on small, quick feet. One of them stops beside you, puzzled, until the whistle calls her on. Aldmere has the finest harvest in memory. In the spring four babies are christened, and their mothers count forward on their fingers.
