export default {
  'elastic-net': {
    name: 'Elastic net',
    summary:
      'Regression that shrinks its coefficients and drops weak predictors; a sound first choice for any table.',
    prose:
      'The regression that suits the outcome (logistic for classes, linear for a measurement, Cox with Efron’s ties for time to an event, Fine-Gray with competing events) was fitted with an elastic-net penalty on the standardised predictors.',
    parameters: {
      alpha: {
        label: 'Mixing (α)',
        hint: '1 is the lasso, which keeps few predictors; 0 is ridge regression, which keeps them all.',
      },
      lambda: {
        label: 'Penalty (λ)',
        hint: 'A larger penalty gives a simpler model. Leave it empty to have it tuned inside the training rows.',
      },
    },
    errors: {
      notConverged:
        'The elastic net did not converge. Give it a larger penalty (λ), or leave the penalty to be tuned.',
    },
  },
  logistic: {
    name: 'Logistic regression',
    summary:
      'The classical model, with odds ratios; use it when there are few predictors and many patients with each outcome.',
    prose:
      'Logistic regression (multinomial for more than two classes) was fitted by maximum likelihood, with each categorical predictor’s first level of at least five patients as its reference. Where the classes were separated, Firth’s correction was applied and the intercept was refitted.',
    errors: {
      tooFewRows:
        'Logistic regression needs more rows than coefficients, and these predictors have too many for the training rows ({rows}). Use the elastic net, or select fewer predictors first.',
      tooManyTerms:
        'Logistic regression fits at most {limit} coefficients, and these predictors need more. Use the elastic net, or select fewer predictors first.',
      notConverged:
        'Logistic regression did not converge, because the rows say too little about some predictors. Use the elastic net, or fewer predictors.',
    },
    notes: {
      aliased:
        'Left out of the logistic regression, because other predictors determine them exactly: {terms}.',
      separated:
        'Some predictors separate the classes perfectly, so the logistic regression used Firth’s correction.',
      separatedBy:
        'The outcome classes are perfectly separated by {terms}, so the logistic regression used Firth’s correction.',
    },
  },
  cox: {
    name: 'Cox regression',
    summary:
      'The classical model for time to an event, with hazard ratios; use it when there are about ten or more events for each predictor.',
    prose:
      'A Cox proportional hazards model was fitted by maximum partial likelihood, with Efron’s method for ties and Firth’s correction where the likelihood was monotone. With competing events, a model was fitted for each cause-specific hazard and the two were combined into absolute risk. Proportional hazards were tested with Schoenfeld residuals.',
    parameters: {
      strata: {
        label: 'Stratify by',
        hint: 'A categorical predictor whose levels each get their own baseline hazard, in place of a hazard ratio. Use it when that predictor’s hazards are not proportional.',
      },
    },
    errors: {
      tooFewRows:
        'A proportional hazards model needs more rows than coefficients, and these predictors have too many for the training rows ({rows}). Use the elastic net, or select fewer predictors first.',
      tooFewEvents:
        'A proportional hazards model needs more events than coefficients (events in the training rows: {events}; coefficients: {count}). Use the elastic net, or select fewer predictors first.',
      tooManyTerms:
        'A proportional hazards model fits at most {limit} coefficients, and these predictors need more. Use the elastic net, or select fewer predictors first.',
      notConverged:
        'The proportional hazards model did not converge, because the events say too little about some predictors, or a predictor gives the order of the event times. Use the elastic net, or fewer predictors.',
      unknownStrata:
        'Cox regression cannot be stratified by “{column}”, because it is not one of this candidate’s categorical predictors. Add it as a predictor and set its type to categorical.',
      stratumWithoutEvents:
        'No baseline hazard can be estimated for the stratum {terms}, because its training rows ({rows}) have no event. Merge it with another level, or do not stratify.',
    },
    notes: {
      aliased:
        'Left out of the proportional hazards model, because other predictors or the strata determine them exactly: {terms}.',
      separated:
        'Some hazard ratios would be zero or infinite (monotone likelihood), so Firth’s correction was used.',
      separatedBy:
        'The hazard ratio for {terms} would be zero or infinite (monotone likelihood), as when a level has no events, so Firth’s correction was used.',
      fewCompetingEvents:
        'There were too few competing events to estimate the predictors’ effects on them, so their hazard was modelled without predictors.',
    },
  },
  'fine-gray': {
    name: 'Fine-Gray regression',
    summary:
      'Models the cumulative incidence directly when there are competing events, with subdistribution hazard ratios.',
    prose:
      'A Fine-Gray proportional subdistribution hazards model was fitted, with Kaplan-Meier censoring weights, Breslow’s method for ties and robust standard errors. Without competing events it reduces to a Cox model with Efron’s method for ties.',
  },
  linear: {
    name: 'Linear regression',
    summary:
      'The classical model for a measurement; use it when there are many more patients than predictors.',
    prose: 'Linear regression was fitted by ordinary least squares.',
    errors: {
      tooFewRows:
        'Linear regression needs more rows than coefficients, and these predictors have too many for the training rows ({rows}). Use the elastic net, or select fewer predictors first.',
      tooManyTerms:
        'Linear regression fits at most {limit} coefficients, and these predictors need more. Use the elastic net, or select fewer predictors first.',
      notConverged:
        'Linear regression could not be solved, because some predictors nearly determine others. Use the elastic net, or fewer predictors.',
    },
    notes: {
      aliased:
        'Left out of the linear regression, because other predictors determine them exactly: {terms}.',
    },
  },
  univariable: {
    name: 'Univariable screening',
    summary:
      'Keeps the predictors with a small P value on their own; customary, but it misses those that matter only together with others.',
    prose:
      'Each predictor was tested alone in the regression that suits the outcome, by a likelihood-ratio test (an F test for a continuous outcome), and was kept if its P value was below the threshold.',
    parameters: {
      threshold: {
        label: 'P value threshold',
        hint: 'A predictor is kept if its P value is below this. 0.1 or 0.2 misses fewer useful predictors.',
      },
    },
  },
  stepwise: {
    name: 'Stepwise selection',
    summary:
      'Adds or removes one predictor at a time; customary, but unstable with few events, so compare it with the lasso.',
    prose:
      'Predictors were added or removed one at a time in the regression that suits the outcome, with all terms of a predictor moving together, until no step met the criterion.',
    parameters: {
      direction: {
        label: 'Direction',
        hint: 'Backward starts with all predictors and forward with none. Both starts with all, and can add a removed predictor again.',
        backward: 'Backward',
        forward: 'Forward',
        both: 'Both',
      },
      criterion: {
        label: 'Criterion',
        hint: 'BIC and the P value usually keep fewer predictors than AIC.',
        aic: 'AIC',
        bic: 'BIC',
        p: 'P value',
      },
      entry: {
        label: 'P to enter',
        hint: 'With the P value criterion, a predictor enters if its P value is below this.',
      },
      removal: {
        label: 'P to remove',
        hint: 'With the P value criterion, a predictor is removed if its P value is above this.',
      },
    },
    errors: {
      tooManyTerms:
        'Stepwise selection takes at most {limit} coefficients, and these predictors need more. Put univariable screening before it, or use the lasso.',
      tooFewRows:
        'Stepwise selection cannot start from the full model, because the training rows have too few patients or events for its {count} coefficients. Choose the forward direction, put univariable screening first, or use the lasso.',
    },
  },
  lasso: {
    name: 'Lasso',
    summary:
      'Keeps the predictors that a penalised regression needs; quick, and suited to effects that add up.',
    prose:
      'Predictors with a non-zero coefficient in a penalised regression (lasso) were kept. The penalty was chosen by the deviance in a five-fold cross-validation within the training rows, grouped by patient.',
    parameters: {
      alpha: {
        label: 'Mixing (α)',
        hint: '1 tends to keep one of several correlated predictors; a lower value keeps them together.',
      },
      rule: {
        label: 'Choice of λ',
        hint: 'λ.min has the lowest cross-validated deviance. λ.1se is the largest penalty within one standard error of that, and keeps fewer predictors.',
        min: 'λ.min',
        '1se': 'λ.1se',
      },
    },
  },
}
