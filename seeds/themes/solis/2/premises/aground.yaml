premises:
  aground:
    about: A vast ark has not noticed that the flood is over.
    titles:
    - Aground
    - The Ark in the Barley
    - Land Ho
    - Two Centuries at Sea
    opening: When the flood came, the shipwrights saved a piece of every country, lashed the pieces together, and hung a small sun amidships over the <garden>. The waters fell two hundred years ago. Nobody aboard noticed. The ark has no windows, and it has been sitting on your family’s bottom field ever since. Now its stores are failing, and the captain means to lighten ship by putting a thousand passengers down the bilge shaft. You only came in to complain about the barley. By ship’s law, a voyage ends when the Olive is shown, the Anchor dropped and the Plank run out. Somebody who believes in land must fetch them.
    relics:
    - name: Olive
      text: The sprig that the dove brought back. It proves there is land, and was hidden the same afternoon.
      scene: Inside a locked spyglass case, the Olive has gone on putting out leaves. A label says NOT TO BE ENTERED IN THE LOG. You draw it out, smelling hot hillsides, and every caged beast aboard begins to kick.
      homecoming: You push the Olive into the soil. Its roots go down through the deck, meet your field, and grip.
      power: One leaf, chewed, tastes of dry land and puts you right. [heal]
      burden: Every beast aboard can smell it. [grace]
    - name: Anchor
      text: A silver anchor the length of your forearm. Whatever it is dropped from has officially arrived.
      scene: Generations have polished the Anchor without knowing what it does, and it lies on a cushion among offerings of biscuit. You shoulder it. Far below, two centuries of habit give way, and the whole ark lists to port.
      homecoming: The Anchor thumps into a flower bed. A slight rolling, which you had begun to feel yourself, eases.
      power: It swings like a mace. [fight]
      burden: It keeps trying to stop where it is. [flee]
    - name: Plank
      text: The folding gangplank by which everyone came aboard. No passenger will trust any other way off.
      scene: The Plank has been serving as a table. Under the cloth you find the muddy prints of every kind of foot, all pointing one way. You fold it up, and bosuns’ pipes shrill the signal for mutiny.
      homecoming: Laid on the grass, the Plank unfolds one length, then another, feeling about for a shore.
      power: It unfolds across any gap. [pathfinding]
      burden: The bosuns pipe mutiny wherever it goes. [discord]
    characters:
    - name: Captain Issaly
      text: Eighth of her line to command. She would do something terrible sooner than lose the ship.
      errand:
        ask: Captain Issaly has left the true log where no officer will look. She cannot be seen to want it. Would you read the last page?
        done: "Eight captains have made the same entry, daily: Aground. Say it tomorrow. You learn it by heart, and it lends you their voice."
        ending: Captain Issaly comes last, with an apology two centuries long. At its second sentence your grandmother hands her soup.
        gain: spirit
      scenes:
      - Captain Issaly takes a sighting on nothing, writes down a position, and asks you to stop shedding hayseed on her deck.
      - You catch Captain Issaly drawing up the list of those to go overboard. Her own name heads every page.
      - "“Every captain has known,” murmurs Captain Issaly. “We sailed past swimmers, that first night. Their grandchildren are out there. How could we face them?”"
      - Captain Issaly asks, purely as a theory, whether people on land would be the sort to bear a grudge. She awaits your answer rigidly.
    - name: Wavemaker Yestin
      text: He throws buckets of water at the hull, as his father did, and badly wants a day off.
      errand:
        ask: Wavemaker Yestin has a bucket post that nobody has manned since Tuesday. If you took one shift, he could sit down.
        done: You hurl water at the hull until your shoulders are like a stevedore’s. Somewhere a baby drops off to sleep.
        ending: Wavemaker Yestin lies face down in the furrows, cured, and takes the rest of his life off.
        gain: fight
      scenes:
      - Wavemaker Yestin is shaking a sheet of tin to make a storm. Seeing you, he tries to hide it behind his back.
      - "“We only did it to help the babies sleep,” says Wavemaker Yestin. “They missed the sound. Then the babies grew up and became officers.”"
      - Wavemaker Yestin has a worm in a matchbox. It came up through the keel, and he thinks it is the loveliest fish alive.
      - Green-faced, Wavemaker Yestin clings to a rope. He knows perfectly well that nothing is moving, but he has always been a bad sailor.
    - name: Old Columba
      text: The dove. She did her job two hundred years ago and would like it acknowledged.
      errand:
        ask: Old Columba says that the raven left her a note, and she is much too proud to go and look. You are not.
        done: It is a chart of every draught and crawlway aboard, with a way out marked, and the words STILL WAITING.
        ending: Old Columba flies out first, saying that she told them so. Something black rises from your barn to meet her.
        gain: pathfinding
      scenes:
      - Old Columba lands on your head. “Six days I flew,” she says. “Into a headwind. With a twig.”
      - Passengers are feeding Old Columba crumbs they cannot spare. She tells them about trees again, and they nod kindly.
      - Old Columba remembers your farm in the flood. A family sat on its roof, cheering the ark on as it passed them by.
      - "“The raven never came back,” says Old Columba, preening a bald wing. “He asked me to stay out there with him. I was conscientious.”"
    echoes:
    - A lifebelt hangs here, repainted so often that the hole has closed.
    - Barley is sprouting through a seam underfoot. A notice calls it seaweed.
    - Two of some animal were stabled here, and have since become several hundred.
    - Faintly, through the hull, you hear your own cow wanting to be milked.
    - A hawser as thick as an oak ties this country to the next.
    - The ration board has been corrected from one biscuit to one look at a biscuit.
    - Numbered tickets litter the ground, each with a passenger’s name and the word BALLAST.
    - In a child’s drawing of Land, it has fins and a great many teeth.
    win: The hull opens on a wet morning. A thousand people who were to have been ballast come down the Plank, testing the ground with their toes, and somebody’s child asks where it keeps its teeth. By harvest there are ten new villages in the valley, all walking with a slight roll. The barley is ruined. You never do bring it up.
    lose: Darkness closes over you like deep water. The log records one stowaway, who raved about fields, and then the ship is lightened as planned. Outside, the sun comes up on the barley. Your neighbours hear a bell tolling within the great black hill, a thousand times, and wonder who is going to see to your cow.
