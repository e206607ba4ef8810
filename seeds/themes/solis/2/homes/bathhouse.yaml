frames:
  bathhouse:
    homes:
    - trouble: quarantine
      centrepiece: Great Drain
      titles:
      - Returned with Thanks
      - What Went Down the Drain
      - You Left This Behind
      opening: For three centuries this hammam has washed away the city’s illnesses. Now they have climbed from the drain as one creature, the Leavings, which is conscientiously returning each to its owner’s heirs. It has six thousand more to deliver. Guards let anyone in, nobody out.
      signs:
      - A grey handprint dries <spot>, and has come out in a rash.
      - A boy sits <spot>, bewildered, with his great-grandfather’s gout.
      - Left <nook> is a neat parcel of hair and suds. It coughs.
      - Bathers’ good clothes plug a grating <spot>. Something is pushing them back out.
      clock:
      - Every plughole sighs, and a wet voice starts reading out surnames.
      - The water runs grey, and the guards outside begin sneezing.
      - The cordon breaks. Every old plague goes home to its family.
      want:
        who: Bathkeeper Nesrin
        text: Bathkeeper Nesrin tends the sick <spot>, sleeves rolled. Keep <foe> from the streets, and she will wash any one thing out of your life.
      foe:
        who: the Leavings
        text: The Leavings stands <spot>, grey and dripping. Its handshake gives you whatever killed your ancestors. It obeys house rules, and would melt at kindness.
      levers:
      - text: The house rules are stowed <nook>. Rule Twelve gives unclaimed property to the finder. Read it out, and <foe> will stop delivering.
        rumour: An attendant took down the rules for repainting, and carried them to <where>.
      - text: Old Hanife, a scrubber immune to every fever, waits <spot>. Escort her to <foe>, and she will tenderly wash it away to nothing.
        rumour: A retired scrubber near <where> says that she has seen dirtier.
      secrets:
      - text: <want> has hidden a drain plan <nook>. Unless <foe> delivers the illnesses, they will eventually seep into the poor quarter’s well.
        rumour: The bathkeeper paid a ditch-digger at <where> to forget what he had measured.
      - text: A widower lingers <spot>. His wife washed off a fever here. It is all that remains of her, and he will defend <foe>.
        rumour: One bather at <where> is hoping to be found.
      wandering: A nurse limps past with her grandfather’s war wound, freshly delivered by <foe>.
      beyond: The baths once drained through here, and <foe> grew up in the outflow. Old attendants meet here, and know what would settle it.
