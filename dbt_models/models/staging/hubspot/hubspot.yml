models:
  - {name: base_hubspot__tickets, description: "The latest version of each ticket, parsed."}
  - {name: base_hubspot__history, description: "Each value that a ticket's property has had, from every version."}
  - {name: base_hubspot__messages, description: "Thread messages, notes and logged e-mails, parsed."}
  - {name: base_hubspot__contacts, description: "The latest version of each contact, parsed."}
  - {name: base_hubspot__associations, description: "Each link from a ticket that a record gives, or one empty row."}
  - {name: base_hubspot__source_facts, description: "Whether a source has any messages, and another scale of ratings."}
  - {name: base_hubspot__links, description: "The batch's contacts, companies, threads, notes and e-mails, by ticket."}
  - {name: base_hubspot__comments, description: "What was written on each ticket, each message once."}
  - name: base_hubspot__misdirected
    description: "Customers' forwarded e-mails, and e-mails to and from third parties."
  - name: base_hubspot__handling
    description: "The tickets that the customer agent took, and when it handed each over."
  - {name: base_hubspot__categories, description: The category that gives a ticket with several its type.}
  - {name: base_hubspot__stages, description: Every pipeline stage ever loaded.}
  - {name: base_hubspot__owners, description: "Owners, with the user id by which histories and messages name them."}
  - {name: base_hubspot__options, description: The options of every ticket property.}
  - {name: base_hubspot__names, description: "The names of pipelines, inboxes and brands."}
