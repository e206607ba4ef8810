premises:
  the-twelfth-juror:
    about: A juror enters a minotaur’s prison to undo a false verdict.
    titles:
    - The Twelfth Juror
    - A Prison for One
    - Time Served
    - The Beast of Carrow Street
    opening: The city of Ombry built this prison for a single inmate, a boy born with a bull’s head, who was found guilty of eating seven children. Whenever the city grew frightened again it walled off another quarter and added that. Only the exercise yard, the <garden>, ever got a sun. Thirty years on, you have learned that the seven ran away to sea. You were on the jury. You had doubts, but it was late and the others wanted their supper. At dawn the city will save on upkeep by flooding the place. A juror may reopen the case by producing the Pebble, the Muzzle and the Key.
    relics:
    - name: Pebble
      text: The black stone you voted with. Until you take it back, the verdict is unanimous.
      scene: Twelve stones lie in a bronze urn, and you know the Pebble at once by your own thumbnail scratch. It weighs as much as a calf. When you get it over the rim, gavels start hammering on every side.
      homecoming: You wash the Pebble in the birdbath. The black comes off slowly, and goes into the creases of your hands.
      power: Nothing can accuse you worse than it does. [spirit]
      burden: It is far heavier than it looks. [flee]
    - name: Muzzle
      text: The chief exhibit, made to fit his jaws. It bears the print of flat, grass-eating teeth.
      scene: The Muzzle is displayed on a stand, under a painting of fangs. You had not remembered that it was so small. Bullen chewed the strap all through the trial. You unbuckle it, and a hundred alarm bells leap on their springs.
      homecoming: You lay the Muzzle in full sunlight, where any fool can count the teeth. Buttercups lean in through it.
      power: Shown it, any beast goes quiet. [calm]
      burden: Its straps tangle your sword arm. [fight]
    - name: Key
      text: It opens the only outer gate. The judge ordered it thrown away, and it was thrown a long way.
      scene: The Key is stuck where it landed, in a small crater. Hoofprints circle it, old and new; Bullen has always known where it was. You work it loose, and lock after lock slams over, away into the distance.
      homecoming: A rose thorn makes a hook for the Key. A draught you have never felt here brings in the smell of hay.
      power: It opens every warders’ short cut. [pathfinding]
      burden: Alarm bells ring at each door. [discord]
    characters:
    - name: Bullen
      text: The prisoner, grizzled now. He wants to be left alone, and above all not to be apologised to.
      errand:
        ask: Bullen does not want your help. There is a tray of grass in a cell that will flood first, but that is no business of yours.
        done: You carry the tray up to a dry ledge, and tell nobody. It is easier, afterwards, to look things in the eye.
        ending: Bullen comes out carrying a tray of grass, and plants it. He knows who moved it.
        gain: spirit
      scenes:
      - Bullen is mending a wall of his own prison, neatly. “Back row, second from the left,” he says, without turning. “You had a cough.”
      - You begin your speech. Bullen hears out the first sentence, asks whether it is for his benefit or yours, and walks off.
      - Bullen shows you a tray of grass that he has grown from one seed. He allows himself a blade on his birthday.
      - "“I knew where they’d gone,” says Bullen. “I gave them a leg up. You never saw the bruises. If I’d told, they’d have been fetched home.”"
    - name: Sabine Orrel
      text: A sea captain, and one of the seven eaten children. She has broken in with a crowbar.
      errand:
        ask: Sabine Orrel got all seven to sign a statement, and dropped it when the warders jumped her. Her crowbar is with it.
        done: Seven signatures, from seven ports, all alive and ashamed. You put it in your shirt, and shoulder the crowbar.
        ending: Sabine Orrel reads seven names to a silent court, and answers to the last.
        gain: fight
      scenes:
      - Sabine Orrel has found her own memorial, and is levering off the marble lamb.
      - "“He made us swear not to look back,” says Sabine Orrel. “He said he’d be fine. He was ten, and we believed him.”"
      - Sabine Orrel admits that she heard of the sentence twenty years ago, in a port. She had a cargo waiting. She cannot judge you.
      - Hearing hooves, Sabine Orrel hides behind you. She has faced typhoons, and she is not ready yet.
    - name: Judge Stannard
      text: Retired, beloved, with a statue. He has come to see that nothing is disturbed before the water arrives.
      errand:
        ask: Judge Stannard forbids you to go near his old robing room. He is so used to being obeyed that he tells you where it is.
        done: His notes of the trial say OBVIOUSLY INNOCENT, on the first day. Folded inside is the architect’s plan of the prison.
        ending: Judge Stannard hears his own notes read out, and lives to see his statue carted away.
        gain: pathfinding
      scenes:
      - Judge Stannard offers you a peppermint and remembers you warmly as a person who did not make difficulties.
      - Judge Stannard is feeding papers into a little travelling stove. One is a ship’s passenger list.
      - "“Seven good families, or one calf,” says Judge Stannard. “The city had to think ill of somebody. I chose economically.”"
      - Judge Stannard boasts that a large, quiet warder carried him over the worst part. Without spectacles, he missed the horns.
    echoes:
    - Days have been scratched here in fives. Further on, the strokes turn into drawings of meadows.
    - A hero’s sword lies rusting, with a note thanking the prisoner for the directions out.
    - Engineers have chalked tomorrow’s water level, well above your head.
    - Seven paper boats stand in a row, freshly dusted.
    - Two grooves run along the stonework, rising year by year with the height of his horns.
    - A souvenir mug shows the Beast at his dinner. You own one like it.
    - You hear a chair scrape, and a tired voice asking if we are all agreed, then.
    - Far away, a sluice is being greased by someone who whistles.
    win: You say “Not guilty”, thirty years late, and the sluices stay shut. The prisoner does not forgive you. He walks out through the gate, and stands in the first field until dark. Some years later a parcel comes, with no letter. It holds a small cheese, from his own farm, and you make it last.
    lose: Your light fails with the words unsaid. The water comes at dawn, punctually, and makes a pretty lake where the people of Ombry hire boats. The record shows that all twelve jurors agreed. For a day or two a wooden tray floats about on the surface, with some grass growing in it.
