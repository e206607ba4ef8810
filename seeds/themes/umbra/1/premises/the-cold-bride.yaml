premises:
  the-cold-bride:
    about: A truce between two feuding dales hangs on a wedding, and you were hired to guard the bride who was murdered.
    titles:
    - The Cold Bride
    - A Peace of One Night
    - The Wedding at Two Dales
    - Paid to Bring Her
    opening: The Armitts and the Skelds have been killing each other for ninety years. Tomorrow Isolde Armitt was to marry a Skeld and end it, and you were paid six crowns to bring her over the pass. An arrow took her at the summit. Both families are waiting at the church, armed, with all their children, and each will blame the other. As you closed her eyes she opened them, and said that she still meant to go. The dead may borrow one day at the <garden>, if they come with all they had. The killers took her Ring, her Garland and her Blood. You gave your word to bring her.
    relics:
    - name: Ring
      text: Forged from two knives, one from either dale. It was cut from the cord at her neck.
      scene: Someone has tried to break the Ring, and ruined a chisel. It lies among the chips, its two irons still twisted together. You close your fist on it, and every man who died of those knives cries out together from under the ground.
      homecoming: You hang the Ring where it was. Her fingers creep up the cord and find it.
      power: Ninety years of quarrels have taught it to fight. [fight]
      burden: The dead of both dales crowd after it. [discord]
    - name: Garland
      text: Rowan and rue, gathered by the widows of both families. Each put in one sprig.
      scene: The Garland has been trodden into the mire by two different boots. You lift it out and count sixty-one sprigs, none broken. A sound of women keening comes off it like scent, and will not be hushed.
      homecoming: You set the Garland on her hair, low on the left, where it hides the wound.
      power: The grief in it makes the dead draw back. [spirit]
      burden: Its weeping goes before you. [grace]
    - name: Blood
      text: Caught in a flask, to be splashed on a doorstep and start the killing.
      scene: The Blood hangs in a hunter’s flask, labelled with the name of the house that is to be blamed. It is as warm as when it left her. You put it under your arm to keep it so, and feel it knock.
      homecoming: You hold the Blood to her lips. A little colour climbs into her face, enough for candlelight.
      power: Her stubborn life spills over into yours. [heal]
      burden: To run would be to spill it. [flee]
    characters:
    - name: Isolde Armitt
      text: Nineteen, and dead since noon. She walks when she can, and grows stiffer by the hour.
      errand:
        ask: Isolde Armitt wrote a letter to her small brother, and it blew away when she fell. It tells him not to avenge anyone.
        done: The letter is caught in a crack, and still legible. Reading it, you find that you are no longer doing this for the money.
        ending: Isolde Armitt’s brother keeps her letter. He is the first man of his name to die in bed.
        gain: spirit
      scenes:
      - Isolde Armitt holds her hand before her mouth, and feels no breath on it. She asks you not to tell her mother.
      - Isolde Armitt has met the groom only once. He had a stammer, and she thinks she would have come to like him.
      - Isolde Armitt knew the fletching on the arrow. She has pulled it out and buried it, and will not say.
      - “You were looking the right way,” Isolde Armitt tells you. “There were two of them. You could not have watched both.”
    - name: Aldous Skeld
      text: The groom. He rode out early to meet her, and saw the blood on the snow.
      errand:
        ask: Aldous Skeld’s cousins have hidden swords along the way, in case of treachery. He asks you to find the store and spoil it.
        done: You snap eleven blades. A mail shirt lies under them, meant for the groom, and you put it on.
        ending: Aldous Skeld never marries again. He spends every harvest in the Armitts’ fields, as a son-in-law should.
        gain: hp
      scenes:
      - Aldous Skeld takes a long time to get the question out. When you have answered, he asks what he must do.
      - Aldous Skeld is holding his hand in icy water. He does not want to flinch when he takes hers.
      - Aldous Skeld has buried four brothers. He says their names over whenever he feels like drawing his sword.
      - Aldous Skeld built a window into the new house, facing her dale. He wonders whether to tell her.
    - name: Old Ranulf
      text: The bride’s uncle, who lost three sons to the feud. He carries a bow, and one arrow is missing.
      errand:
        ask: Old Ranulf stabbed the Skeld who helped him, to stop his mouth. He can still hear him calling, and asks you to go.
        done: The man is past saving, but talks. He gives you every sheep track that the two of them used.
        ending: Old Ranulf digs her grave alone, and then walks to the sheriff, forty miles off, where neither family will hear.
        gain: pathfinding
      scenes:
      - “If there’s peace,” says Old Ranulf, “then what were my boys for?” He waits as though you might know.
      - Old Ranulf says that he aimed for the horse. He says it again and again, and cannot meet your eye.
      - Old Ranulf has seen her walking. He taught her to, holding her by both hands.
      - Old Ranulf has you under his arrow for a full minute. Then his arm begins to tremble, and he lets it down.
    echoes:
    - Two cairns face each other across the way, each with the same date.
    - A fiddler is playing, far below, for guests who do not know.
    - White ribbons were tied here this morning, to show the bride her road.
    - Two sets of tracks run side by side, one in Armitt nails and one in Skeld.
    - The six crowns have turned so cold that they burn through your purse.
    - A burnt roof-tree lies here, from some earlier truce.
    - Her grey pony stands off in the gloom, saddled, and will not be caught.
    - The wind brings a smell of roasting meat, and the scrape of a whetstone.
    win: You hand her down at the church door, as the bell stops. She says her vows clearly, and dances once with each family. Many notice, and not one of them speaks. At sunset she sits down beside her husband and makes them all swear again, with their hands on hers, so that they feel how cold it is. They bury her on the boundary. You leave the six crowns in the grave.
    lose: They wait at the church until noon. Then a rider comes in with a stained veil, and somebody’s hand moves. It is over in a quarter of an hour. Two children are found alive under the table, one from each dale, and are taken home to be told whose fault it was.
