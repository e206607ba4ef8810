premises:
  the-seedling-sun:
    about: The sun is dying, and the last gardener must plant out a new one.
    titles:
    - The Seedling Sun
    - Hardening Off
    - A Late Spring
    - The Under-Gardener
    opening: Suns wear out, like anything else. Knowing this, an order of gardeners sowed a new one, a thousand years ago, in the <garden>. Round it they built a bed of every climate it would have to shine on, so that it could practise. It is ready. It has been ready for sixty years, but it has never been planted out, and the beds have run wild. Meanwhile the old sun rises later each day, the colour of a brick, and there was snow at midsummer. The job needs the Shears, the Almanac and the Dibber. The order once numbered five hundred. You joined last week, to do the weeding.
    relics:
    - name: Shears
      text: Golden-bladed, for cutting the one fine root that holds a young sun to the ground.
      scene: The Shears have been wrapped in a cardigan and hidden, by someone who oiled them first. You try them on the air. At the sound, the daylight gives a frightened jump, and shadows stampede in all directions.
      homecoming: Although you put the Shears down closed, the sun hides behind a pear tree, which does not conceal it.
      power: They go through anything that has run wild. [fight]
      burden: They flash, and dazzle you. [scout]
    - name: Almanac
      text: Every sunrise and sunset for the next million years. A sun must have it by heart.
      scene: Slugs have been at the Almanac, but have eaten only some Februaries. The bookmark is a pressed snowflake. When you close the covers, the seasons lose their place, and all four arrive at once.
      homecoming: You prop the Almanac open. By and by a sunbeam creeps on to the page and moves slowly along the first line.
      power: The beds keep their proper seasons around it. [calm]
      burden: A million years is a lot to run with. [flee]
    - name: Dibber
      text: An ash-wood peg, worn smooth. It makes a hole in the sky of just the right depth.
      scene: The Dibber has been left stuck in nothing, about four feet up. You twist it out, and can see stars through the hole. A thin, cold gale starts whistling into it, dragging everything loose along behind.
      homecoming: The Dibber goes in a pot, point upwards. The blue above it dimples, ready.
      power: It makes a foothold anywhere, even in air. [pathfinding]
      burden: It leaves a trail of little holes. [grace]
    characters:
    - name: Prioress Sedum
      text: The head gardener, who raised the sun from a spark. She says that next year will be soon enough.
      errand:
        ask: Prioress Sedum has never been back to the bed where she raised the twin. She supposes that it needs weeding.
        done: "You clear the bed, and find the label. The seed was cracked from the start: it was never her fault. You feel able to say so."
        ending: Prioress Sedum reads the old label twice. Then she takes the Shears from you, and makes the cut herself.
        gain: spirit
      scenes:
      - Prioress Sedum inspects your fingernails, finds them filthy, and says that you may have a vocation.
      - Prioress Sedum is knitting something round and enormous. It gets so cold up there, she says, and there is nobody to talk to.
      - "“It had a twin,” says Prioress Sedum. “I put that one out on the proper day, by the book. You’ll have seen the shooting stars.”"
      - The burns on her arms are from cuddling it. Prioress Sedum pulls down her sleeves and talks about greenfly.
    - name: Gaffer Noon
      text: The old sun, who comes down at night as a red-faced man. He would dearly like to stop.
      errand:
        ask: Gaffer Noon put by one good summer’s day, for his retirement, and would like to know that it has kept.
        done: It has kept. You only lift the lid, and are brown and well from head to foot.
        ending: Gaffer Noon, shrunk to a comfortable glow, moves into the vacancy above the lawn, and opens his summer’s day.
        gain: hp
      scenes:
      - Gaffer Noon sits with his feet in a bucket, steaming faintly. He has to be up again in five hours.
      - Gaffer Noon asks whether anybody noticed last Tuesday’s sunset. He put a lot into it, in case it was the last.
      - "“I wasn’t ready either,” says Gaffer Noon. “Came up in the north, first day. Someone has to let go of you, that’s all.”"
      - Gaffer Noon has brought a few tips for the youngster, on an envelope. He asks you what becomes of old suns. Nobody has said.
    - name: Glim
      text: A sunbeam that has slipped out to explore. It is the young sun’s way of asking questions.
      errand:
        ask: Glim has found somewhere dark, and does not dare go in alone. What is dark for? Would you look?
        done: "It is for sleeping: the place is full of dormice. A speck of Glim has come along in your hair, and stays to light your feet."
        ending: Glim trails behind to wave, and promises to leave room for the dormice every night.
        gain: pathfinding
      scenes:
      - Glim lands on your sleeve and asks whether the sky has sides, and who tucks you in.
      - Glim is practising on a puddle, and produces a rainbow with three colours. It asks you to be honest.
      - "“I’ve been dimming on purpose,” whispers Glim. “She’d be all by herself. You won’t tell?”"
      - Glim has found a frozen sparrow that blew in from outside. It shines and shines on it, and asks if there are many more.
    echoes:
    - A plant label, stuck in the ground, says TUNDRA (DO NOT OVERWATER).
    - Hundreds of straw hats hang on pegs, with cobwebs between them.
    - Scorch marks on a post record something’s height, every century.
    - A practice dawn goes off nearby, rather too fast.
    - Snow has drifted in from outside, with an ear of green wheat frozen in it.
    - You pass a watering can made for lamp oil, with a rose as wide as a table.
    - The bindweed here has all turned to point the same way, like a crowd.
    - A calendar has PLANTING OUT ringed in red, then moved, then moved again.
    win: One snip, and it goes up wobbling, and rises a little north of east. By breakfast every gutter in the world is running. People stand about in the fields with their coats off, and the old sun is seen going down for the last time, in no hurry, like a man with his boots unlaced. There is a great deal coming up. You get on with the weeding.
    lose: The cold finds you, and is gentle about it. Some weeks later the old sun gets halfway up, rests, and goes back. Snow covers the wheat, the roofs and then the steeples. Deep underneath, one lawn stays green for ever, and a small bright voice keeps asking whether it is next year yet.
