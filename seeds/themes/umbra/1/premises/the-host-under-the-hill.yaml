premises:
  the-host-under-the-hill:
    about: A dead king’s army has woken for a war long over, and you are the herald sent to dismiss it.
    titles:
    - The Host Under the Hill
    - The King’s Discharge
    - An Order to Stand Down
    - Ten Thousand Spears
    opening: King Osric and ten thousand men lay down under the hill, sworn to rise when foreigners held the land. Three days ago a ploughboy found their horn, and blew it. They have been asleep six hundred years. Nobody now living speaks as they did. They kill all who cannot answer them, and two villages are already ash. You are the youngest of the crown’s heralds, and the only one who studied the old tongue. Your orders are to dismiss them. They will take that command only at the <garden>, where they swore, and only from one who bears their Horn, their Standard and their Pay.
    relics:
    - name: Horn
      text: An aurochs horn, green at the rim. One call wakes the host, and another sends it home.
      scene: The Horn lies where it was flung, next to a ploughboy’s cap. It has not quite stopped sounding. You smother the mouth with your tabard, and in the hush you hear rank after rank halt, and turn about.
      homecoming: You wet your lips and blow the evening call. The marching, all round you, slackens to a walk.
      power: A low note halts whatever is on the move. [calm]
      burden: It hums, and the pickets hear. [grace]
    - name: Standard
      text: A red boar on rotten linen. The men’s wives stitched their own hair into it.
      scene: The Standard is planted in a ring of kneeling dead. You give the greeting in the old tongue, and your voice holds. They let you draw the pole from the earth. Then, rank by rank, they begin to stand.
      homecoming: You lower the Standard until it touches the ground. Ten thousand helmets come off, with a noise like shingle.
      power: Under it, you strike as one of a host. [fight]
      burden: It has never been carried in retreat. [flee]
    - name: Pay
      text: A sack of thin silver pennies, promised for the war’s end. No soldier leaves without it.
      scene: The Pay is under the bones of the clerk who ran off with it. He got no farther than this. Each penny has been scratched with a man’s mark, ready to hand out, and the whole sack mutters as you shoulder it.
      homecoming: You count the Pay on to a shield. The pennies go one at a time, taken by cold fingers.
      power: The dead give way to the one who bears it. [spirit]
      burden: You go bent double beneath it. [scout]
    characters:
    - name: King Osric
      text: He gave up heaven to guard his people, and cannot find them anywhere.
      errand:
        ask: King Osric asks for news of his daughter, who was four. He names the spot where she promised to wait for him.
        done: A worn slab says that she lived to ninety, and had eleven children. His sword-belt, which she kept, lies beneath it for you.
        ending: You tell King Osric whose descendants fill the country. He looks along the living faces, and knows her eyes.
        gain: fight
      scenes:
      - King Osric reins in a horse of bones and demands the way to a city. It has been sheep pasture for centuries.
      - King Osric turns a burnt doll in his gauntlet. The invaders, he remarks slowly, make them just as his own folk did.
      - King Osric makes you say the word for bread, three times. You are the first person he has understood, so he spares you.
      - Alone, King Osric has taken off his helm and is feeling what remains of his face.
    - name: Davy Coulter
      text: The ploughboy who blew the horn. His mother lived in the first village.
      errand:
        ask: Davy Coulter left his two oxen yoked when he ran. He cannot undo the rest, but they at least might be turned loose.
        done: You lift off the yoke. The oxen set out for home, and you learn from them how to pick sound ground.
        ending: Davy Coulter ploughs for the burnt villages without wages. He leaves a wide strip of grass round the hill.
        gain: pathfinding
      scenes:
      - Davy Coulter’s lips are black where the horn touched them. He asks which villages, and you have to tell him.
      - Davy Coulter has knelt in the road and begged the dead to kill him. They will not harm the one who woke them.
      - From a ditch, Davy Coulter whispers the number of spears that have gone by. He counts in scores, as with sheep.
      - Davy Coulter hums the other call for you. It came into his head with the first, and he has not slept for fear of losing it.
    - name: Dame Isaude
      text: Marshal of the living army. She means to give battle at dawn, and knows how it will go.
      errand:
        ask: Dame Isaude posted six recruits at an outpost, and her order to withdraw never reached them. She has no riders left to send.
        done: Four are alive. Before they go, they strap their sergeant’s mail on you, since he has done with it.
        ending: Dame Isaude sends her army home to the harvest. She stands guard at the hill herself until it has closed.
        gain: hp
      scenes:
      - Dame Isaude is studying the dead army’s lines. She was raised on tales of Osric, and had his picture over her bed.
      - Dame Isaude asks for the old word for mercy, so that her men can learn it. You tell her there were three.
      - Dame Isaude binds her own arm with her teeth. She cut one down four times, and each time he rose and dressed his line.
      - “I have nine hundred,” says Dame Isaude, “and half are under twenty. Be quick, herald.”
    echoes:
    - The ground is trodden hard here, forty files wide.
    - An arrow stands in the path, of a pattern you have seen only in graves.
    - Smoke rises to the south, where there was a third village.
    - Sentries call the hour to one another in the old tongue.
    - Cooking fires have been laid in rows, and fed with the doors of houses.
    - A marching song drifts by. You know it as a cradle tune.
    - A shepherd lies speared here, with his hands still raised.
    - Chalk dust hangs in the air, shaken from ten thousand cloaks.
    win: You give the order as it is written, and then add something of your own. You say that the land was kept, that the children grew up, and that they are thanked. For a while no one stirs. Then a spear drops, and another. By sunrise there is only a long field of rust, and larks going up from it.
    lose: The host goes by in the night, in good order, and does not notice where you lie. It takes the capital within the week. By winter there is not a foreigner left from sea to sea, and the king rides through the silent country, calling to his people that it is safe to come out.
